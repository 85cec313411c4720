// What a sentence gives as a pair.
import { SIDES } from '../model/pair';
import { isDoubtful, statusOf, type Row } from '../model/row';
import { cellText } from '../model/text';
import { findSentences, type Sentence } from './assemble';
import { kindsOf, type Joinable } from './joints';
import type { Unit } from './unit';

/** The rows that make each pair. */
export const groupRows = (episode: Joinable, unit: Unit): readonly Sentence[] =>
  unit === 'sentence' ? findSentences(episode).all : kindsOf(episode).map((kind, index) => ({ rows: [index], kind }));

/** Only `whole` is exported by default. incomplete: one of the rows is dropped, or has text on one side only. */
export type Standing = 'whole' | 'doubtful' | 'incomplete' | 'unpaired' | 'dropped';

export function standingOf(episode: Joinable, sentence: Sentence): Standing {
  const rows = sentence.rows.map((index) => episode.rows[index]);
  const kept = rows.filter((row) => statusOf(row) !== 'dropped');
  const hasText = ({ cells }: Row, side: 0 | 1): boolean =>
    cells[side].some((piece) => !piece.correction) || cellText(episode.tracks, cells[side]) !== '';
  if (!kept.length) return 'dropped';
  if (!SIDES.every((side) => kept.some((row) => hasText(row, side)))) return 'unpaired';
  if (kept.some(isDoubtful)) return 'doubtful';
  return kept.length === rows.length && kept.every((row) => hasText(row, 0) && hasText(row, 1))
    ? 'whole'
    : 'incomplete';
}

/** Full-width punctuation has its own space after it. */
const NEEDS_NO_SPACE = /[、，。！？；：]$/;

export const joinTexts = (texts: readonly string[]): string =>
  texts.reduce((text, next) => (text && next && !NEEDS_NO_SPACE.test(text) ? `${text} ${next}` : text + next), '');
