// Fits the timed aligner's weights: `npx tsx scripts/train/timed.ts DATA_FOLDER`.
import { FEATURES } from '../../src/align/timed/features';
import { prepareTraining } from './examples';
import { saveWeights } from './fit';
import { readGold } from './gold';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of episodes, each with a gold.json.');
saveWeights(
  new URL('../../src/align/timed/weights/cues.json', import.meta.url),
  prepareTraining(readGold(folder))(),
  FEATURES,
);
