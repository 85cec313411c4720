import { addTo } from '../../base/collections';
import { matchKey } from '../../languages/pairs';
import { isUnspaced } from '../../languages/words';

/** One of the terms that were looked for, by its number, and where it stands. */
export interface Occurrence {
  readonly term: number;
  readonly from: number;
  readonly to: number;
}

export type Finder = (text: string) => Occurrence[];

/** Part of a word that spaces bound, or of a Tibetan syllable. */
const isLetter = (character = ''): boolean =>
  /[\p{L}\p{N}\p{M}]/u.test(character) && (/\p{sc=Tibetan}/u.test(character) || !isUnspaced(character));

/** A term of this many letters may be followed by an ending of up to two. */
const INFLECTABLE = 4;

/** Finds terms whatever their case, width or script form. In an alphabet, a term is whole words but for an ending. */
export function finderOf(terms: readonly string[], language: string): Finder {
  /** Every beginning of a term, with the terms that end there. */
  const beginnings = new Map<string, number[]>();
  terms.forEach((term, number) => {
    const key = matchKey(term, language);
    for (let length = 1; length < key.length; length++) {
      if (!beginnings.has(key.slice(0, length))) beginnings.set(key.slice(0, length), []);
    }
    addTo(beginnings, key, number);
  });

  return (text) => {
    const key = matchKey(text, language);
    const splitsWord = (at: number): boolean => isLetter(key[at - 1]) && isLetter(key[at]);
    const found: Occurrence[] = [];
    for (let from = 0; from < key.length; from++) {
      for (let to = from + 1; to <= key.length && beginnings.has(key.slice(from, to)); to++) {
        const ended = beginnings.get(key.slice(from, to));
        if (!ended || splitsWord(from)) continue;
        let end = to;
        while (to - from >= INFLECTABLE && end < to + 2 && splitsWord(end)) end++;
        if (!splitsWord(end)) for (const term of ended) found.push({ term, from, to: end });
      }
    }
    return found;
  };
}
