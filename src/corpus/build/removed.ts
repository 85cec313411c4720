// removed.tsv: every pair that a build removed, with the step that removed it.
import type { Pair } from '../../model/pair';
import type { Assignment } from './assign';
import type { BatchTexts, RemovedPair, SpilledBatch } from './spill';
import type { BuildStep } from './steps';

export const removedHead = (languages: Pair<string>): string =>
  `${['id', 'step', 'score', 'reason', 'episode', 'row', ...languages].join('\t')}\n`;

/** Tab-separated values have no quoting, and a reader that expects some would run on from a `"` into later lines. */
const cell = (text: string): string => (text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text);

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
  const episode = cell(batch.head.episode);
  return removed
    .sort((a, b) => a.row - b.row)
    .map(
      ({ id = '', step, score, reason = '', row, texts: [a, b] }) =>
        `${id}\t${step}\t${score}\t${reason}\t${episode}\t${row + 1}\t${cell(a)}\t${cell(b)}\n`,
    )
    .join('');
}
