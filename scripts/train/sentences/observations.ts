// Labelled joints, as the regression sees them.
import { readFileSync } from 'node:fs';
import type { Episode } from '../../../src/model/episode';
import { hasBothCells } from '../../../src/sentences/choices';
import { evidenceOf, type Joint, type JointEvidence } from '../../../src/sentences/evidence';
import { kindsOf, pairBeside } from '../../../src/sentences/joints';
import { lineReader } from '../../../src/sentences/lines';
import { jointLettersOf } from '../../../src/sentences/templates';
import weights from '../../../src/sentences/weights/joints.json' with { type: 'json' };
import type { Label, Labelled } from './labels';
import { regress, type Observation } from './regression';

const NAMES = Object.keys(weights) as (keyof JointEvidence)[];
/** A cut where clauses cross makes two false pairs, which is so many times worse than two fragments. */
const CROSSING_COST = 3;

function jointsIn(episode: Episode): { from: number; to: number; joint: Joint }[] {
  const { rows } = episode;
  const kinds = kindsOf(episode);
  const lines = rows.map(lineReader(episode));
  return rows.flatMap((row, from) => {
    const to = pairBeside(rows, kinds, from, 1);
    if (!hasBothCells(row) || to === undefined) return [];
    const [earlier, later] = [pairBeside(rows, kinds, from, -1), pairBeside(rows, kinds, to, 1)].map(
      (index) => lines[index ?? -1],
    );
    return { from, to, joint: { earlier, before: lines[from], after: lines[to], later, crosses: row.crosses } };
  });
}

/** The last input takes up what the picked joints' labelling differs by, and its weight is not kept. */
function observationOf(joint: Joint, after: Label['after'], isPicked: boolean): Observation[] {
  if (after === 'either') return [];
  const evidence = evidenceOf(joint);
  const inputs = [...NAMES.map((name) => evidence[name]), Number(isPicked)];
  return [{ inputs, label: after ? 1 : 0, weight: after === 'crosses' ? CROSSING_COST : 1 }];
}

export const observeLabelled = ({ episode, labels, held }: Labelled): Observation[] =>
  jointsIn(episode).flatMap(({ from, to, joint }) => {
    const last = held[from].at(-1);
    if (last === undefined || held[to][0] !== last + 1 || labels[last].song) return [];
    return observationOf(joint, labels[last].after, false);
  });

/** The table's columns are a label, which is empty where the sentence ends, and the Japanese before and after the joint. */
export async function observePicked(path: string, episodes: AsyncIterable<Episode>): Promise<Observation[]> {
  const table = readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
  const labels = new Map(table.map(([label, ...texts]) => [texts.map(jointLettersOf).join(), label]));
  const observations: Observation[] = [];
  for await (const episode of episodes)
    for (const { joint } of jointsIn(episode)) {
      const key = [joint.before, joint.after].map((lines) => lines[1]?.letters).join();
      const label = labels.get(key);
      if (labels.delete(key)) observations.push(...observationOf(joint, (label || undefined) as Label['after'], true));
    }
  return observations;
}

/** Changes the weights that this process joins rows by. */
export function adopt(observations: readonly Observation[]): void {
  const fitted = regress(observations);
  NAMES.forEach((name, at) => (weights[name] = Number(fitted[at].toFixed(2))));
}
