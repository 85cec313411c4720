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
export const countRealigned = async (library: Library): Promise<number> => (await library.cache.keys(FORMER)).length;
