// removed.tsv: every pair that a build removed, with the step that removed it.
import { removedLine } from '../../formats/training/removed';
import type { Assignment } from './assign';
import type { BatchTexts, SpilledBatch } from './spill';
import type { BuildStep } from './steps';

function stepAt(assignment: Assignment, at: number): BuildStep | undefined {
  if (assignment.isDuplicate(at)) return 'duplicates';
  const fate = assignment.fateAt(at);
  return fate === 'train' || fate === 'member' ? undefined : fate;
}

/** A batch's lines, in the order of its rows. */
export function removedLines(batch: SpilledBatch, texts: BatchTexts, assignment: Assignment): string {
  const removed = batch.steps.map((step, nth) => ({ step, at: batch.size + nth }));
  for (let at = 0; at < batch.size; at++) {
    const step = stepAt(assignment, at);
    if (step) removed.push({ step, at });
  }
  return removed
    .sort((a, b) => batch.rowAt(a.at) - batch.rowAt(b.at))
    .map(({ step, at }) => {
      const { score, reason } = batch.scoredAt(at);
      const pair = { id: texts.idAt(at), step, score, reason, row: batch.rowAt(at), texts: texts.textsAt(at) };
      return removedLine(pair, batch.head.episode);
    })
    .join('');
}
