import { languagePairOf } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import { readFrozenSets } from '../corpus/settings';
import type { Library } from '../library';
import { listUnchecked } from '../queue';

export interface TestProgress {
  readonly size: number;
  /** Unknown for the sets of earlier versions, whose pairs take a pass over the corpus to find. */
  readonly left?: number;
}

/** How far people have checked the frozen test set. Null if none is frozen. */
export async function readTestProgress(library: Library, languages: Pair<string>): Promise<TestProgress | null> {
  const test = (await readFrozenSets(library, languagePairOf(languages)))?.test;
  if (!test) return null;
  const present = new Set(await library.listings.keys());
  const isFound = test.every(({ bookmark }) => bookmark && present.has(bookmark.id));
  return { size: test.length, left: isFound ? (await listUnchecked(library, test)).length : undefined };
}
