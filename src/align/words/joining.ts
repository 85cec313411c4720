// The segmenter cuts many words in two (图书|馆), and a link holds only one part. The other part is the neighbour that
// stands by that link nearly every time.
import { isUnspaced } from '../../languages/words';
import { isParticle } from '../../languages/words/japanese';
import { NO_STEM, type TokenColumn } from './column';

/** The share of a link's occurrences that a neighbour must stand by. */
const FAITHFUL = 0.75;
/** A neighbour that is this many times commoner than the joined word is grammar, and no part of it. */
const TOO_COMMON = 60;
const MOST_JOINS = 3;

/** Tokens `from` up to `to` of one sentence. */
export interface TokenSpan {
  readonly sentence: number;
  from: number;
  to: number;
}

/** The token that would extend the span, if it is a word in the same phrase. */
function neighbourOf(column: TokenColumn, { sentence, from, to }: TokenSpan, forwards: boolean): number | undefined {
  const token = forwards ? to : from - 1;
  if (token < column.starts[sentence] || token >= column.starts[sentence + 1]) return undefined;
  if (column.stemAt(token) === NO_STEM) return undefined;
  const form = column.forms[column.formAt(token)];
  const isPause = column.isSpaced(forwards ? to : from) && isUnspaced(form);
  return isPause || isParticle(form) ? undefined : token;
}

/** The value that more than half of the list holds, if there is one; otherwise any (Boyer and Moore's vote). */
function majorityOf(values: readonly number[]): number {
  let [leader, lead] = [NO_STEM, 0];
  for (const value of values) {
    if (!lead) leader = value;
    lead += value === leader ? 1 : -1;
  }
  return leader;
}

/** Widens the occurrences of one word, all linked to the same translation, over their faithful free neighbours. */
export function joinNeighbours(
  column: TokenColumn,
  spans: readonly TokenSpan[],
  isFree: (token: number) => boolean,
): void {
  if (isParticle(textOf(column, spans[0]))) return;
  for (const forwards of [true, false]) {
    for (let joins = 0; joins < MOST_JOINS; joins++) {
      const stems = spans.map((span) => {
        const token = neighbourOf(column, span, forwards);
        return token !== undefined && isFree(token) ? column.stemAt(token) : NO_STEM;
      });
      const leader = majorityOf(stems);
      const joined = spans.filter((_, at) => stems[at] === leader);
      if (leader === NO_STEM || joined.length < Math.max(2, FAITHFUL * spans.length)) break;
      if (column.counts[leader] > TOO_COMMON * joined.length) break;
      for (const span of joined) {
        if (forwards) span.to++;
        else span.from--;
      }
    }
  }
}

/** Whether its sentence holds nothing else but punctuation. */
export function isAllOfSentence(column: TokenColumn, { sentence, from, to }: TokenSpan): boolean {
  for (let token = column.starts[sentence]; token < column.starts[sentence + 1]; token++) {
    if ((token < from || token >= to) && column.stemAt(token) !== NO_STEM) return false;
  }
  return true;
}

export function textOf(column: TokenColumn, { from, to }: TokenSpan): string {
  let text = column.forms[column.formAt(from)];
  for (let token = from + 1; token < to; token++) {
    text += (column.isSpaced(token) ? ' ' : '') + column.forms[column.formAt(token)];
  }
  return text.replace(/་$/, '');
}
