import type { DictionaryEntry } from '../align/words/entries';
import { finderOf, type Finder, type Occurrence } from '../align/words/finder';
import { uninflected } from '../languages/words/japanese';
import { batchOf, languagePairOf, oriented } from '../corpus/batch';
import { indexesOf } from '../formats/training/lines';
import { matchKey } from '../languages/pairs';
import { stemOf } from '../languages/words';
import { bookmarkRows, type Bookmark } from '../model/bookmark';
import type { Episode } from '../model/episode';
import { bySide, SIDES, type Pair } from '../model/pair';

/** A library's entries. Their `seen` are indexes into `episodes`. */
export interface Dictionary {
  readonly languages: Pair<string>;
  readonly entries: readonly DictionaryEntry[];
  readonly episodes: readonly string[];
  /** How many pairs it was built from. */
  readonly pairs: number;
  readonly leastCount: number;
}

/** Where it is cached. A change of shape takes a new number. */
export const dictionaryKey = (languages: Pair<string>): string => `dictionary/1/${languagePairOf(languages)}`;

export interface UsageExample {
  readonly texts: Pair<string>;
  readonly bookmark: Bookmark;
}

const inflectedFinder = (word: string, language: string): Finder =>
  finderOf([language === 'ja' ? uninflected(word) : word], language);

/** An episode's pairs that hold both words. */
export function examplesIn(episode: Episode, words: Pair<string>, languages: Pair<string>): UsageExample[] {
  const finders = SIDES.map((side) => inflectedFinder(words[side], languages[side]));
  return oriented(batchOf(episode, {}), languages).pairs.flatMap((pair) =>
    SIDES.every((side) => finders[side](pair.texts[side]).length)
      ? { texts: pair.texts, bookmark: bookmarkRows(episode, indexesOf(pair)) }
      : [],
  );
}

/** Where a word stands in a text, in order and apart: as it is written or, failing that, inflected. */
export function placesOf(word: string, text: string, language: string): Occurrence[] {
  const exact = finderOf([word], language)(text);
  let end = 0;
  return (exact.length ? exact : inflectedFinder(word, language)(text)).filter(
    ({ from, to }) => from >= end && (end = to),
  );
}

/** Finds entries by a part of either word, in any script form or inflection. Whole words come first. */
export function createSearch<Entry extends Pick<DictionaryEntry, 'words'>>(
  entries: readonly Entry[],
  languages: Pair<string>,
): (query: string) => readonly Entry[] {
  let keys: Pair<string>[] | undefined;
  return (query) => {
    if (!query.trim()) return entries;
    keys ??= entries.map(({ words }) => bySide((side) => matchKey(words[side], languages[side])));
    const sought = bySide((side) => matchKey(query.trim(), languages[side]));
    const stems = bySide((side) => stemOf(query.trim(), languages[side]));
    const ranks: Entry[][] = [[], [], []];
    keys.forEach((key, at) => {
      const rank = [
        key[0] === sought[0] || key[1] === sought[1],
        key[0].includes(sought[0]) || key[1].includes(sought[1]),
        SIDES.some(
          (side) =>
            key[side].startsWith(stems[side]) && stemOf(entries[at].words[side], languages[side]) === stems[side],
        ),
      ].indexOf(true);
      ranks[rank]?.push(entries[at]);
    });
    return ranks.flat();
  };
}
