import { titleOf } from '../formats/training/lines';
import { matchKey } from '../languages/pairs';
import { bySide, type Pair } from '../model/pair';
import type { Batch } from './batch';
import type { Place } from './build/stats';

/** Further hits are counted, and not listed. */
export const MOST_HITS = 10_000;

export interface Hit extends Place {
  /** Each side's text, cut so that the matches are at the odd places. */
  readonly parts: Pair<readonly string[]>;
  readonly before?: Pair<string>;
  readonly after?: Pair<string>;
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A character as typed, in either width, and in its simplified form. */
function formsOf(character: string): string {
  const wide = character.replace(/[!-~]/, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));
  return `(?:${[...new Set([character, wide, matchKey(character, 'zh')])].map(escaped).join('|')})`;
}

/** Finds the query's text whatever its case, width and spacing. */
export function patternOf(query: string): RegExp {
  // NFKC would also turn … into three dots.
  const plain = query.replace(/[！-ﾟ]+/g, (wide) => wide.normalize('NFKC'));
  const characters = plain.match(/\S/gu) ?? [];
  return new RegExp(`(${characters.map(formsOf).join('\\s?')})`, 'iu');
}

export function* hitsIn(batch: Batch, pattern: RegExp): Generator<Hit> {
  const { id, pairs } = batch;
  for (let at = 0; at < pairs.length; at++) {
    const { texts, row } = pairs[at];
    if (!pattern.test(texts[0]) && !pattern.test(texts[1])) continue;
    const parts = bySide((side) => texts[side].split(pattern));
    yield { id, episode: titleOf(batch), row, parts, before: pairs[at - 1]?.texts, after: pairs[at + 1]?.texts };
  }
}
