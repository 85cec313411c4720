// Fits the timed aligner's weights.   npx tsx scripts/train/timed.ts DATA_FOLDER
// With --leave-out it writes nothing, and scores each series with weights that were fitted without it.
import { parseArgs } from 'node:util';
import { wholeCues } from '../../src/align/aligner';
import { timingOf } from '../../src/align/clock';
import type { Network } from '../../src/align/lattice/network';
import { rowsOf } from '../../src/align/rows';
import { timedAligner } from '../../src/align/timed';
import { INPUTS } from '../../src/align/timed/features';
import { seeded } from '../../src/model/random';
import { fit, saveWeights } from './fit';
import { readGold, type Labelled } from './gold';
import { lessonsOf } from './lessons';
import { mark, tableOf, type Result } from './score';
import { disguised } from './variants';

const SCHEDULE = { hidden: 32, epochs: 12, seed: 1 };

const { positionals, values } = parseArgs({ allowPositionals: true, options: { 'leave-out': { type: 'boolean' } } });
if (positionals.length !== 1) throw new Error('Give the folder of gold episodes.');

const episodes = readGold(positionals[0]);
const random = seeded(SCHEDULE.seed);
const lessons = episodes.map((episode) => lessonsOf(episode, random));

function fitWithout(series?: string): Network {
  return fit(lessons.filter((_, at) => episodes[at].series !== series).flat(), INPUTS, SCHEDULE);
}

function resultOf(episode: Labelled, network: Network): Result {
  const pieces = wholeCues(episode.tracks);
  const rows = rowsOf(pieces, timedAligner(episode, timingOf(episode), network).weigh(pieces));
  return { episode, marked: mark(episode, rows) };
}

if (values['leave-out']) {
  const independent = episodes.filter(({ bilingual }) => !bilingual);
  const [plain, hidden]: Result[][] = [[], []];
  for (const series of new Set(independent.map((episode) => episode.series))) {
    console.error(`Fitting without ${series}`);
    const network = fitWithout(series);
    for (const episode of independent.filter((each) => each.series === series)) {
      plain.push(resultOf(episode, network));
      hidden.push(resultOf(disguised(episode), network));
    }
  }
  console.table(tableOf(plain));
  console.log('With the Chinese disguised as an unknown alphabetic language:');
  console.table(tableOf(hidden));
} else {
  saveWeights(new URL('../../src/align/timed/weights/timed.json', import.meta.url), fitWithout());
}
