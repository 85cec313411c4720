// Where re-aligning keeps things. Apart from its work, so that a screen can ask without loading that.
import { latestEntry } from '../journal/records';
import type { Library } from '../library';

/** In the cache, by id: episodes as they would be. */
export const PROPOSED = 'realign/proposed/';
/** Its scope in the journal. */
export const REALIGNING = 'realign';

export const clearProposed = (library: Library): Promise<unknown> =>
  library.transaction(async () =>
    Promise.all((await library.cache.keys(PROPOSED)).map((key) => library.cache.delete(key))),
  );

/** How many episodes an undo would take back. */
export async function countRealigned(library: Library): Promise<number> {
  const entry = await latestEntry(library, REALIGNING, 'undo');
  return entry ? (await library.listings.keys()).filter((id) => entry.ids.has(id)).length : 0;
}
