import type { Entry } from '../../align/words/entries';
import { finderOf, type Occurrence } from '../../align/words/finder';
import type { Episode } from '../../model/episode';
import { bySide, type Pair } from '../../model/pair';
import { pairsOf } from '../pairs';

/** A library's entries. Their `seen` are indexes into `episodes`. */
export interface Dictionary {
  readonly languages: Pair<string>;
  readonly entries: readonly Entry[];
  readonly episodes: readonly string[];
  /** How many pairs it was built from. */
  readonly pairs: number;
}

/** Where it is cached. A change of shape takes a new number. */
export const dictionaryKey = (languages: Pair<string>): string => `dictionary/1/${languages.join(' ')}`;

const SURE = { score: 0.25, most: 20_000 };

/** The entries that are good enough to guide the aligner and to be marked in the editor. */
export const surest = (entries: readonly Entry[]): Pair<string>[] =>
  entries.slice(0, SURE.most).flatMap(({ words, score }) => (score >= SURE.score ? [words] : []));

export interface Example {
  readonly texts: Pair<string>;
  readonly marks: Pair<readonly Occurrence[]>;
  readonly row: number;
}

/** An episode's pairs that hold both words. */
export function examplesIn(episode: Episode, words: Pair<string>): Example[] {
  const finders = bySide((side) => finderOf([words[side]], episode.languages[side]));
  return pairsOf(episode).pairs.flatMap(({ texts, row }) => {
    const first = finders[0](texts[0]);
    const second = first.length ? finders[1](texts[1]) : [];
    return second.length ? [{ texts, row, marks: [first, second] as const }] : [];
  });
}
