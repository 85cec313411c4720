import { matchKey } from '../../languages/pairs';
import { isUnspaced, isWord } from '../../languages/words';

/** One of the terms that were looked for, by its number, and where it stands. */
export interface Occurrence {
  readonly term: number;
  readonly from: number;
  readonly to: number;
}

export type Finder = (text: string) => Occurrence[];

const isLetter = (character?: string): boolean =>
  character !== undefined && isWord(character) && !isUnspaced(character);

/** Finds terms whatever their case, width or script form. In an alphabet, a term must be whole words. */
export function finderOf(terms: readonly string[], language: string): Finder {
  /** Every beginning of a term, with the terms that end there. */
  const beginnings = new Map<string, number[] | undefined>();
  terms.forEach((term, number) => {
    const key = matchKey(term, language);
    for (let length = 1; length < key.length; length++) {
      if (!beginnings.has(key.slice(0, length))) beginnings.set(key.slice(0, length), undefined);
    }
    if (!beginnings.get(key)?.push(number)) beginnings.set(key, [number]);
  });

  return (text) => {
    const key = matchKey(text, language);
    const splitsWord = (at: number): boolean => isLetter(key[at - 1]) && isLetter(key[at]);
    const found: Occurrence[] = [];
    for (let from = 0; from < key.length; from++) {
      for (let to = from + 1; to <= key.length && beginnings.has(key.slice(from, to)); to++) {
        const ending = beginnings.get(key.slice(from, to));
        if (ending && !splitsWord(from) && !splitsWord(to)) for (const term of ending) found.push({ term, from, to });
      }
    }
    return found;
  };
}
