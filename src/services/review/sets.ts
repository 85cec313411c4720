// Cleaning the development and test sets makes scores worse and incomparable, so cleaning keeps away from them.
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { inOrderOf, languagePairOf } from '../../corpus/batch';
import { keysOf } from '../../corpus/keys';
import { SetMembers } from '../../corpus/sets/members';
import type { Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import type { Item } from '../../review/round/round';
import { currentSets } from '../corpus/build';
import { readFrozenSets, writeFrozenSets } from '../corpus/settings';
import type { Library } from '../library';

type IsHeldOut = (item: Item) => boolean;

/** By duplicate key, so that a copy of a held-out pair with other punctuation is spared too, as is a row of one. */
function memberOf(sets: Sets, languages: Pair<string>): IsHeldOut {
  const members = new SetMembers(inOrderOf(sets, languages));
  return ({ source, target }) => members.withForm(keysOf([source, target])) !== undefined;
}

/** Only the sets' texts are needed, so frozen ones are not looked for in the library. */
async function readSets(library: Library, languages: Pair<string>, onProgress: OnProgress, threads?: Threads) {
  const sets = await readFrozenSets(library, languagePairOf(languages));
  return sets ? { sets, isFrozen: true } : currentSets(library, languages, onProgress, threads);
}

export const heldOut = async (
  library: Library,
  languages: Pair<string>,
  onProgress: OnProgress,
  threads?: Threads,
): Promise<IsHeldOut> => memberOf((await readSets(library, languages, onProgress, threads)).sets, languages);

/** Freezes the sets too: they are drawn by the pairs' text, so an edited pair could otherwise be drawn into them. */
export async function holdSets(library: Library, languages: Pair<string>, onProgress: OnProgress): Promise<IsHeldOut> {
  const { sets, isFrozen } = await readSets(library, languages, onProgress);
  // A corpus too small for any sets is not tied to having none.
  if (!isFrozen && sets.test.length) await writeFrozenSets(library, languagePairOf(languages), sets);
  return memberOf(sets, languages);
}
