import { titleOf } from '../formats/training/lines';
import type { HeldSet } from '../formats/training/sets';
import { matchKey } from '../languages/pairs';
import type { Episode } from '../model/episode';
import { bySide, SIDES, type Pair } from '../model/pair';
import { cellText } from '../model/text';
import { bookmarkOf, type Batch } from './batch';
import type { Place } from './build/stats';
import type { SetMembers } from './sets/members';
import { normaliserFor } from './text/normalise';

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

const WIDE = /[！-ﾟ]/;

/** NFKC alone would also turn … into three dots. */
const narrowed = (text: string): string => text.replace(/[！-ﾟ]+/g, (wide) => wide.normalize('NFKC'));

/** Finds the query's text whatever its case, width and spacing. */
export function patternOf(query: string): RegExp {
  const characters = narrowed(query).match(/\S/gu) ?? [];
  return new RegExp(`(${characters.map(formsOf).join('\\s?')})`, 'iu');
}

/** Enough letters to rule out most episodes. */
const OPENING = 8;

/**
 * A quick test that spares finding the sentences of most episodes: a hit starts in some row, which has the query's
 * first letters, or as many of them as fit before its end.
 */
export function sieveFor(query: string): (episode: Episode) => boolean {
  const letters = (narrowed(query).match(/\p{L}/gu) ?? []).slice(0, OPENING).map(formsOf);
  if (!letters.length) return () => true;
  const opening = new RegExp(
    letters.reduceRight((rest, letter) => `${letter}\\P{L}*(?:$|${rest})`),
    'iu',
  );
  return ({ rows, tracks, languages }) =>
    SIDES.some((side) => {
      const normalise = normaliserFor(languages[side]);
      return rows.some(({ cells }) => matching(opening, cellText(tracks, cells[side]), normalise) !== undefined);
    });
}

/** The first form of the text with a match: as it is, in the query's widths, or as a build writes it. */
function matching(pattern: RegExp, text: string, normalise: (text: string) => string): string | undefined {
  if (pattern.test(text)) return text;
  const narrow = WIDE.test(text) ? narrowed(text) : text;
  if (narrow !== text && pattern.test(narrow)) return narrow;
  const normal = normalise(text);
  return normal !== text && pattern.test(normal) ? normal : undefined;
}

/** Each hit is made only if it is asked for. */
export function* hitsIn(batch: Batch, pattern: RegExp, members?: SetMembers): Generator<() => Hit> {
  const { pairs, episode } = batch;
  const normalisers = batch.languages.map(normaliserFor);
  for (let at = 0; at < pairs.length; at++) {
    const { texts, row, rows = [row] } = pairs[at];
    const found = bySide((side) => matching(pattern, texts[side], normalisers[side]));
    if (!found[0] && !found[1]) continue;
    yield () => ({
      bookmark: bookmarkOf(batch, pairs[at]),
      episode: titleOf(batch),
      row,
      texts,
      parts: bySide((side) => (found[side] ?? texts[side]).split(pattern)),
      before: pairs[at - 1]?.texts,
      after: pairs[at + 1]?.texts,
      frozen: episode && rows.map((index) => members?.setOfRow(episode, index)).find(Boolean),
    });
  }
}
