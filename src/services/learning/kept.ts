// What was last learned from a library, for those who cannot wait to learn it again.
import type { Learned } from '../../learning';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readCache } from '../library/cache';

export interface Kept {
  /** Changes with whatever it was learned from. */
  readonly stamp: string;
  readonly learned?: Learned;
}

/** A change of shape or method takes a new number. */
export const learnedKey = (languages: Pair<string>): string => `learned/1/${languages.toSorted().join(' ')}`;

export const readKept = (library: Library, languages: Pair<string>): Promise<Kept | undefined> =>
  readCache<Kept>(library, learnedKey(languages));

export const lastLearned = async (library: Library, languages: Pair<string>): Promise<Learned | undefined> =>
  (await readKept(library, languages))?.learned;
