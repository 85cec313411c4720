// Fits the weights of a joint's evidence: `npx tsx scripts/train/joints.ts LABEL_FOLDER EPISODE_FOLDER`.
// It prints how the pairs of each episode fare under weights that were fitted to the other episodes.
import { writeFileSync } from 'node:fs';
import { shareOf } from '../../src/base/collections';
import { evidenceOf, type JointEvidence } from '../../src/sentences/evidence';
import { hasBothCells } from '../../src/sentences/choices';
import { kindsOf, pairBeside } from '../../src/sentences/joints';
import { lineReader } from '../../src/sentences/lines';
import weights from '../../src/sentences/weights/joints.json' with { type: 'json' };
import { faultsOf, readLabelled, type Labelled } from './sentences/labels';
import { regress, type Observation } from './sentences/regression';

const NAMES = Object.keys(weights) as (keyof JointEvidence)[];
/** A cut where clauses cross makes two false pairs, which is so many times worse than two fragments. */
const CROSSING_COST = 3;

function observe({ episode, labels, held }: Labelled): Observation[] {
  const { rows } = episode;
  const kinds = kindsOf(episode);
  const lines = rows.map(lineReader(episode));
  return rows.flatMap((row, index): Observation[] => {
    const [previous, next] = [pairBeside(rows, kinds, index, -1), pairBeside(rows, kinds, index, 1)];
    const last = held[index].at(-1);
    if (!hasBothCells(row) || next === undefined || last === undefined || held[next][0] !== last + 1) return [];
    const { song, after } = labels[last];
    if (song || after === 'either') return [];
    const [earlier, later] = [lines[previous ?? -1], lines[pairBeside(rows, kinds, next, 1) ?? -1]];
    const joint = { earlier, before: lines[index], after: lines[next], later, crosses: row.crosses };
    const evidence = evidenceOf(joint);
    const inputs = NAMES.map((name) => evidence[name]);
    return [{ inputs, label: after ? 1 : 0, weight: after === 'crosses' ? CROSSING_COST : 1 }];
  });
}

/** Changes the weights that this process joins rows by. */
function adopt(observations: readonly Observation[]): void {
  regress(observations).forEach((weight, at) => (weights[NAMES[at]] = Number(weight.toFixed(2))));
}

const [labelFolder, episodeFolder] = process.argv.slice(2);
if (!episodeFolder) throw new Error('Give a folder of labelled joints, and the folder of their episodes.');
const episodes = await readLabelled(labelFolder, episodeFolder);
const observed = episodes.map(observe);

const faults = episodes.flatMap((labelled, at) => {
  adopt(observed.toSpliced(at, 1).flat());
  return faultsOf(labelled);
});
const spoken = faults.filter((fault) => fault !== 'song');
for (const kind of ['whole', 'fragment', 'runOn', 'false'])
  console.log(`${kind}: ${(100 * shareOf(spoken, (fault) => fault === kind)).toFixed(2)}%`);
console.log(`songs taken for speech: ${faults.length - spoken.length}`);

adopt(observed.flat());
writeFileSync(new URL('../../src/sentences/weights/joints.json', import.meta.url), `${JSON.stringify(weights)}\n`);
