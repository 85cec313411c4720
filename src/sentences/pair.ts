// What a sentence gives as a pair.
import { isDoubtful, isDropped, isPaired } from '../model/row';
import { findSentences, type Sentence } from './assemble';
import { kindsOf, type Joinable } from './joints';
import type { Unit } from './unit';

/** The rows that make each pair. */
export const groupRows = (episode: Joinable, unit: Unit): readonly Sentence[] =>
  unit === 'sentence' ? findSentences(episode).all : kindsOf(episode).map((kind, index) => ({ rows: [index], kind }));

/** Only `whole` is exported by default. incomplete: one of the rows is dropped, or has text on one side only. */
export type Standing = 'whole' | 'doubtful' | 'incomplete' | 'unpaired' | 'dropped';

export function standingOf(episode: Joinable, sentence: Sentence): Standing {
  const kept = sentence.rows.map((index) => episode.rows[index]).filter((row) => !isDropped(row));
  if (!kept.length) return 'dropped';
  if (!kept.some(isPaired)) return 'unpaired';
  if (kept.some(isDoubtful)) return 'doubtful';
  return kept.length === sentence.rows.length && kept.every(isPaired) ? 'whole' : 'incomplete';
}

/** How many pairs an export holds by default. */
export const countWhole = (episode: Joinable): number =>
  findSentences(episode).all.filter((sentence) => standingOf(episode, sentence) === 'whole').length;

/** Full-width punctuation has its own space after it. */
const NEEDS_NO_SPACE = /[、，。！？；：]$/;

export const joinTexts = (texts: readonly string[]): string =>
  texts.reduce((text, next) => (text && next && !NEEDS_NO_SPACE.test(text) ? `${text} ${next}` : text + next), '');
