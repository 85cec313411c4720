import { titleOf } from '../formats/training/lines';
import type { HeldSet } from '../formats/training/sets';
import { matchKey } from '../languages/pairs';
import { bySide, type Pair } from '../model/pair';
import type { Batch } from './batch';
import type { Place } from './build/stats';
import type { SetMembers } from './sets/members';

/** Further hits are counted, and not listed. */
export const MOST_HITS = 10_000;

export interface Hit extends Place {
  readonly texts: Pair<string>;
  /** Each side's text, cut so that the matches are at the odd places. */
  readonly parts: Pair<readonly string[]>;
  readonly before?: Pair<string>;
  readonly after?: Pair<string>;
  /** The frozen set that has it, or one of its rows. */
  readonly frozen?: HeldSet;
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

export function* hitsIn(batch: Batch, pattern: RegExp, members?: SetMembers): Generator<Hit> {
  const { id, pairs, episode } = batch;
  for (let at = 0; at < pairs.length; at++) {
    const { texts, row, rows = [row] } = pairs[at];
    if (!pattern.test(texts[0]) && !pattern.test(texts[1])) continue;
    const parts = bySide((side) => texts[side].split(pattern));
    const frozen = episode && rows.map((index) => members?.setOfRow(episode, episode.rows[index], index)).find(Boolean);
    yield {
      id,
      episode: titleOf(batch),
      row,
      texts,
      parts,
      before: pairs[at - 1]?.texts,
      after: pairs[at + 1]?.texts,
      frozen,
    };
  }
}
