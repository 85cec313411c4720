// What is put before a person: by the lead's copy of a round, which works it out, or a reviewer's, which was handed it.
import type { Chunk } from './parts';
import { countNeeded, handedOut, isBarred } from './polls';
import type { Poll } from './questions';
import { isLed, type Answer, type LedRound, type QuestionId, type Round, type Task } from './round';
import { WORKFLOWS } from './workflows';

export interface Assignment {
  readonly key: string;
  readonly task: Task;
  /** The person's own answer. */
  readonly answer?: Answer;
  /** When it was given. */
  readonly at?: number;
}

export interface Workload {
  readonly total: number;
  readonly done: number;
}

export const workloadOf = (tasks: readonly Assignment[]): Workload => ({
  total: tasks.length,
  done: tasks.filter(({ answer }) => answer !== undefined).length,
});

export const totalWorkload = (workloads: readonly Workload[]): Workload =>
  workloads.reduce((a, b) => ({ total: a.total + b.total, done: a.done + b.done }), { total: 0, done: 0 });

export const isOpen = (round: Round, poll: Poll): boolean => poll.votes.length < countNeeded(round, poll);

/** Places in order; verifications by their sealed keys, which parts two edits of one sentence. */
export const byKey = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : 1);

export const pollsIn = (round: LedRound, chunk: Chunk): Poll[][] =>
  chunk.items.map((_, place) => WORKFLOWS[round.workflow].pollsOf(chunk, place, round));

/** The chunk's tasks that the person may answer or has answered, for each of the round's questions. */
export function assignmentsIn(round: Round, chunk: Chunk, person: string): Map<QuestionId, Assignment[]> {
  const polls = isLed(round) ? pollsIn(round, chunk).flat() : undefined;
  const assign = (question: QuestionId): Assignment[] => {
    const answers = chunk.sheets[question]?.find(({ by }) => by === person)?.answers ?? {};
    const tasks =
      polls
        ?.filter((poll) => poll.question === question && (isOpen(round, poll) || poll.key in answers))
        .map((poll) => ({ key: poll.key, task: handedOut(poll) })) ??
      Object.entries(chunk.tasks[question] ?? {}).map(([key, [, task]]) => ({ key, task }));
    return tasks
      .filter(({ key, task }) => !isBarred(task, key, person))
      .map(({ key, task }) => ({ key, task, at: answers[key]?.[0], answer: answers[key]?.[1] }))
      .sort((a, b) => byKey(a.key, b.key));
  };
  return new Map(WORKFLOWS[round.workflow].questions.map((question) => [question, assign(question)]));
}
