// Finds the pairs that a screen has listed in their episodes, which may have changed since.
import { groupBy } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import { findBookmarked, type Bookmark } from '../../model/bookmark';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import { isDropped } from '../../model/row';
import type { Library } from '../library';
import { findSoundEpisode } from '../library/episodes';

export interface ListedPair {
  /** A pair that is not in the library has none. */
  readonly bookmark?: Bookmark;
  readonly texts: Pair<string>;
}

export interface Located {
  readonly pair: ListedPair;
  /** Those that now hold its text, but for dropped ones. There is at least one. */
  readonly rows: readonly number[];
}

const locateIn = (episode: Episode, listed: readonly ListedPair[]): Located[] =>
  listed.flatMap((pair) => {
    const rows = findBookmarked(episode, pair.bookmark!).filter((index) => !isDropped(episode.rows[index]));
    return rows.length ? { pair, rows } : [];
  });

/** Visits each of the pairs' episodes that is still there. It may run within a transaction. */
export async function locatePairs(
  library: Library,
  pairs: readonly ListedPair[],
  visit: (episode: Episode, located: Located[]) => unknown,
  onProgress?: OnProgress,
): Promise<void> {
  const byEpisode = groupBy(pairs, ({ bookmark }) => bookmark?.id);
  let done = 0;
  for (const [id, listed] of byEpisode) {
    const episode = id && (await findSoundEpisode(library, id));
    if (episode) await visit(episode, locateIn(episode, listed));
    onProgress?.(++done, byEpisode.size);
  }
}
