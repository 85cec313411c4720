// The processor time that joining rows into sentences adds to reading pairs, and to an edit of a long episode.
import { pairsOf } from '../../src/corpus/pairs';
import { countWhole, sentencesAround } from '../../src/sentences';
import { UNITS } from '../../src/sentences/unit';
import { ROWS_AN_EPISODE } from '../samples/library';
import { syntheticEpisodes } from '../samples/pairs';

const ROWS = 200_000;
const LONG_EPISODE = 20_000;
const SHOWN = 25;
const EDITS = 100;

function microseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

const episodes = [...syntheticEpisodes(ROWS, ROWS_AN_EPISODE, 1)];
for (const unit of UNITS) {
  const spent = microseconds(() => episodes.forEach((episode) => pairsOf(episode, { unit })));
  console.log(`pairs by ${unit}: ${(spent / ROWS).toFixed(1)} µs a row`);
}

let [episode] = syntheticEpisodes(LONG_EPISODE, LONG_EPISODE, 1);
console.log(
  `counting the pairs of ${LONG_EPISODE} rows: ${(microseconds(() => countWhole(episode)) / 1000).toFixed(0)} ms`,
);
const editing = microseconds(() => {
  for (let row = 0; row < EDITS; row++) {
    episode = { ...episode, rows: episode.rows.with(row, { ...episode.rows[row] }) };
    for (let shown = 0; shown < SHOWN; shown++) sentencesAround(episode, row + shown);
  }
});
console.log(`a screen of their brackets after an edit: ${(editing / EDITS / 1000).toFixed(1)} ms`);
