// Fits the weights of the aligner for texts without times: `npx tsx scripts/train/prose.ts GOLD_FOLDER`.
import { saveWeights } from './fit';
import { goldTexts } from './texts/gold';
import { trainOn } from './texts/training';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of episodes, each with a gold.json.');
saveWeights(new URL('../../src/align/prose/weights/prose.json', import.meta.url), trainOn(goldTexts(folder)));
