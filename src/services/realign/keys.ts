// Where re-aligning keeps episodes in the cache, by id. Apart from its work, so that a screen can ask without loading that.
import type { Library } from '../library';

/** Episodes as they would be. */
export const PROPOSED = 'realign/proposed/';
/** Episodes as they were. */
export const FORMER = 'realign/former/';

export const clearEpisodes = (library: Library, prefix: string): Promise<unknown> =>
  library.transaction(async () =>
    Promise.all((await library.cache.keys(prefix)).map((key) => library.cache.delete(key))),
  );

/** How many episodes an undo would take back. */
export async function countRealigned(library: Library): Promise<number> {
  const keys = await library.cache.keys(FORMER);
  const ids = new Set(keys.length ? await library.listings.keys() : []);
  return keys.filter((key) => ids.has(key.slice(FORMER.length))).length;
}
