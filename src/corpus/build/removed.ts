// removed.tsv: every pair that a build removed, with the step that removed it.
import { removedLine } from '../../formats/training/removed';
import type { Assignment } from './assign';
import type { BatchTexts, RemovedPair, SpilledBatch } from './spill';
import type { BuildStep } from './steps';

function stepAt(assignment: Assignment, at: number): BuildStep | undefined {
  if (assignment.isDuplicate(at)) return 'duplicates';
  const fate = assignment.fateAt(at);
  return fate === 'train' || fate === 'member' ? undefined : fate;
}

/** A batch's lines, in the order of its rows. */
export async function removedLines(batch: SpilledBatch, texts: BatchTexts, assignment: Assignment): Promise<string> {
  const removed: RemovedPair[] = await batch.loadRemoved();
  for (let at = 0; at < batch.size; at++) {
    const step = stepAt(assignment, at);
    if (step)
      removed.push({ id: texts.idAt(at), step, ...batch.scoredAt(at), row: batch.rows[at], texts: texts.textsAt(at) });
  }
  return removed
    .sort((a, b) => a.row - b.row)
    .map((pair) => removedLine(pair, batch.head.episode))
    .join('');
}
