import type { Case } from '../results/cases';
import { headPart, partKey } from '../round/parts';
import { countNeeded, handedOut } from '../round/polls';
import type { Poll } from '../round/questions';
import { CHUNK, needOf, VERSION, type LedRound } from '../round/round';
import type { RoundPart } from '../round/stamped';
import { byKey, isOpen } from '../round/tasks';
import { WORKFLOWS } from '../round/workflows';
import type { RoundFile } from './schema';

/** One of `of` reviewers' parts of the work, from 0. */
export interface Portion {
  readonly index: number;
  readonly of: number;
}

/**
 * Items are dealt round the reviewers in turn, each to as many as it needs, so a share always gets the same items.
 * An item's verifiers follow on from its editors. Where that comes round to the editors again, any of them may be the
 * edit's author and unable to verify it, so it goes to as many shares more as it has authors.
 */
function isDealt(round: LedRound, item: number, poll: Poll, { index, of }: Portion): boolean {
  const [needed, editors] = [countNeeded(round, poll), needOf(round, 'edit')];
  const first = poll.edit ? (item + 1) * editors : item * needed;
  const spare = poll.edit && editors + needed > of ? poll.edit.authors.length : 0;
  return (index + of - (first % of)) % of < needed + spare;
}

/** The tasks of one chunk's cases that still need answers, but for those about pairs that have changed. */
export function openSheets(round: LedRound, cases: readonly Case[], share: Portion): RoundFile['sheets'] {
  const chunk = Math.floor(cases[0].number / CHUNK);
  const polls = cases.flatMap(({ number, standing, polls: ofItem }) =>
    standing === 'changed' ? [] : ofItem.filter((poll) => isOpen(round, poll) && isDealt(round, number, poll, share)),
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
