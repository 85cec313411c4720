import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { addTo } from '../../base/collections';
import type { Chunk } from './parts';
import { QUESTIONS, rewriteOf, type Poll, type Rewrite, type Vote } from './questions';
import { needOf, type QuestionId, type Round, type Task } from './round';

/** Sixteen hex digits from which the parts cannot be read back. */
export const seal = (...parts: (string | number)[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, 8));

/** The task as it is handed out. An editor's app can tell which edits are theirs, and nobody else learns whose. */
export const handedOut = ({ task, key, edit }: Poll): Task =>
  edit ? { ...task, barred: edit.authors.map((by) => seal(key, by)) } : task;

export const isBarred = (task: Task, key: string, person: string): boolean =>
  task.barred?.includes(seal(key, person)) ?? false;

export function pollOf(chunk: Chunk, question: QuestionId, key: string, task: Task, edit?: Rewrite): Poll {
  const votes: Vote[] = [];
  for (const { by, answers } of chunk.sheets[question] ?? []) {
    const entry = answers[key];
    if (entry && !edit?.authors.includes(by)) votes.push({ by, answer: entry[1] });
  }
  return { question, key, task, votes, edit };
}

/** Editors who each came to the same edit vouch for one another, so it needs that many verifiers fewer. */
export const countNeeded = (round: Pick<Round, 'rules'>, { question, edit }: Poll): number =>
  Math.max(0, needOf(round, question) - (edit ? edit.authors.length - 1 : 0));

/** How many of the answers fall in each of the question's categories. */
export function countsOf(poll: Poll): number[] {
  const { categories, categoryOf } = QUESTIONS[poll.question];
  const counts = categories.map(() => 0);
  for (const { answer } of poll.votes) counts[categoryOf(answer, poll)]++;
  return counts;
}

/** Grades two steps apart are a dispute, and so is any other answer that no more than two in three gave. */
export function isDisputed({ question, votes }: Poll, counts: readonly number[]): boolean {
  // Editors do not vote: verification settles what they wrote.
  if (question === 'edit') return false;
  if (QUESTIONS[question].level === 'ordinal') return counts.findLastIndex(Boolean) - counts.findIndex(Boolean) >= 2;
  return votes.length > 1 && Math.max(...counts) * 3 <= votes.length * 2;
}

export function rewritesOf({ votes, task }: Poll): Rewrite[] {
  const authors = new Map<string, string[]>();
  for (const { by, answer } of votes) {
    const text = rewriteOf(answer, task.texts[0]);
    if (text) addTo(authors, text, by);
  }
  return Array.from(authors, ([text, people]) => ({ text, authors: people }));
}
