// What each question takes for an answer, and how its answers are counted.
import * as v from 'valibot';
import { oneLine } from '../../model/text';
import type { Level } from '../statistics/agreement';
import type { Answer, Highlights, QuestionId, Task } from './round';

export interface Vote {
  readonly by: string;
  readonly answer: Answer;
}

/** A text put forward in place of an item's target, with everyone who wrote just that. */
export interface Rewrite {
  readonly text: string;
  readonly authors: readonly string[];
}

/** One task, with the answers that count for it. */
export interface Poll {
  readonly question: QuestionId;
  /** Names the task within its chunk and question. */
  readonly key: string;
  readonly task: Task;
  readonly votes: readonly Vote[];
  /** The edit under verification. */
  readonly edit?: Rewrite;
}

export interface Question {
  readonly answer: v.GenericSchema<unknown, Answer>;
  /** What answers are sorted into, by their names in exported tables. */
  readonly categories: readonly string[];
  readonly level: Level;
  /** What each category is worth, where answers have a mean. */
  readonly scores?: readonly number[];
  categoryOf(answer: Answer, poll: Poll): number;
}

export const LONGEST_ANSWER = 10_000;

/** An editor's answer that the text needs no change. */
export const UNCHANGED = 0;

/** A verifier's answer besides 0 and 1, the first text and the second. */
export const NEITHER = 2;

const Offset = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Ranges = v.pipe(v.array(v.strictTuple([Offset, Offset])), v.maxLength(LONGEST_ANSWER));
const Written = v.pipe(v.string(), v.maxLength(LONGEST_ANSWER), v.transform(oneLine));

/** The text that an answer puts forward in place of the target, if it differs. */
export function rewriteOf(answer: Answer, target: string): string | undefined {
  const text = typeof answer === 'object' ? answer.equivalent : answer;
  return typeof text === 'string' && text && text !== target ? text : undefined;
}

export const QUESTIONS: Readonly<Record<QuestionId, Question>> = {
  adequacy: {
    answer: v.picklist([1, 2, 3, 4, 5]),
    categories: ['1', '2', '3', '4', '5'],
    level: 'ordinal',
    scores: [1, 2, 3, 4, 5],
    categoryOf: (grade) => Number(grade) - 1,
  },
  equivalence: {
    answer: v.object({ omitted: Ranges, added: Ranges, equivalent: v.optional(Written) }),
    categories: ['equivalent', 'omission', 'addition', 'both'],
    level: 'nominal',
    categoryOf: (marks) =>
      ((marks as Highlights).omitted.length ? 1 : 0) + ((marks as Highlights).added.length ? 2 : 0),
  },
  fluency: {
    answer: v.picklist([0, 1]),
    categories: ['natural', 'unnatural'],
    level: 'nominal',
    categoryOf: Number,
  },
  edit: {
    answer: v.union([v.literal(UNCHANGED), Written]),
    categories: ['unchanged', 'edited'],
    level: 'nominal',
    categoryOf: (answer, { task }) => (rewriteOf(answer, task.texts[0]) ? 1 : 0),
  },
  verify: {
    answer: v.picklist([0, 1, NEITHER]),
    categories: ['not better', 'better'],
    level: 'nominal',
    categoryOf: (choice, { task, edit }) => (task.texts[Number(choice)] === edit?.text ? 1 : 0),
  },
  entry: {
    answer: v.picklist([0, 1, 2]),
    categories: ['wrong', 'unsure', 'accurate'],
    level: 'ordinal',
    // Their mean is the accuracy: (accurate + unsure / 2) / answers.
    scores: [0, 0.5, 1],
    categoryOf: Number,
  },
};
