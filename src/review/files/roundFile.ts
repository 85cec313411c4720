import type { Case } from '../results/cases';
import { headPart, partKey } from '../round/parts';
import { handedOut } from '../round/polls';
import { CHUNK, needOf, VERSION, type LedRound, type QuestionId } from '../round/round';
import type { RoundPart } from '../round/stamped';
import { byKey, isOpen } from '../round/tasks';
import { WORKFLOWS } from '../round/workflows';
import type { RoundFile } from './schema';

/** One of `of` reviewers' parts of the work, from 0. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

/**
 * Items are dealt round the reviewers in turn, each to as many as it needs, so a share always gets the same items.
 * An item's verifiers follow on from its editors, who could not verify their own edits.
 */
function isDealt(round: LedRound, item: number, question: QuestionId, { index, of }: Share): boolean {
  const first = question === 'verify' ? (item + 1) * needOf(round, 'edit') : item * needOf(round, question);
  return (index + of - (first % of)) % of < needOf(round, question);
}

/** The tasks of one chunk's cases that still need answers, but for those about pairs that have changed. */
export function openSheets(round: LedRound, cases: readonly Case[], share: Share): RoundFile['sheets'] {
  const chunk = Math.floor(cases[0].number / CHUNK);
  const polls = cases.flatMap(({ number, standing, polls: ofItem }) =>
    standing === 'changed'
      ? []
      : ofItem.filter((poll) => isOpen(round, poll) && isDealt(round, number, poll.question, share)),
  );
  return WORKFLOWS[round.workflow].questions.flatMap((question) => {
    const asked = polls.filter((poll) => poll.question === question).sort((a, b) => byKey(a.key, b.key));
    const tasks = Object.fromEntries(asked.map((poll) => [poll.key, handedOut(poll)]));
    return asked.length ? [{ question, chunk, tasks } as RoundFile['sheets'][number]] : [];
  });
}

export function roundFile(round: LedRound, sheets: RoundFile['sheets']): RoundFile {
  const { id, name, workflow, languages, created, chunks } = round;
  return {
    format: 'awase-round',
    version: VERSION,
    round: id,
    name,
    workflow,
    languages: [...languages],
    created,
    chunks,
    sheets,
  };
}

/** A reviewer's copy of the round. A later file of the same round adds its tasks to it. */
export function partsOfRoundFile(file: RoundFile, now: number): RoundPart[] {
  const { round, name, version, workflow, languages, created, chunks, sheets } = file;
  return [
    ...sheets.map(({ question, chunk, tasks }) => ({
      round,
      key: partKey(chunk, 'tasks', question),
      entries: Object.fromEntries(Object.entries(tasks).map(([key, task]) => [key, [0, task] as const])),
    })),
    // Stamped 0, so that the lead's own values stand if the two copies meet in a backup.
    headPart(round, 0, { outline: { version, workflow, languages, created, chunks }, name }),
    headPart(round, now, { trashed: false }),
  ];
}
