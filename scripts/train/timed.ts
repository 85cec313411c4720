// Fits the timed aligner's weights: `npx tsx scripts/train/timed.ts DATA_FOLDER`.
import { saveWeights } from './fit';
import { readGold } from './gold';
import { trainerOn } from './lessons';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of episodes, each with a gold.json.');
saveWeights(new URL('../../src/align/timed/weights/timed.json', import.meta.url), trainerOn(readGold(folder))());
