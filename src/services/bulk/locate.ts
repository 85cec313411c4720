// Finds the pairs that a screen has listed in their episodes, which may have changed since.
import { groupBy } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import { pairsOf } from '../../corpus/pairs';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { findSoundEpisode } from '../library/episodes';
import { wordingOf } from './wording';

export interface ListedPair {
  /** Of the episode. */
  readonly id?: string;
  readonly row: number;
  readonly texts: Pair<string>;
}

export interface Located {
  readonly pair: ListedPair;
  /** Undefined if no pair of the episode says this any more. */
  readonly rows?: readonly number[];
}

/** Each is the sentence or row that says the same at the same place or, if it has moved, the only one that does. */
function locateIn(episode: Episode, listed: readonly ListedPair[]): Located[] {
  const [sentences, rows] = (['sentence', 'row'] as const).map((unit) =>
    groupBy(pairsOf(episode, { unit, doubtful: true }).pairs, wordingOf),
  );
  return listed.map((pair) => {
    const wording = wordingOf(pair);
    const all = [...(sentences.get(wording) ?? []), ...(rows.get(wording) ?? [])];
    const found = all.find(({ row }) => row === pair.row) ?? (all.every(({ row }) => row === all[0].row) && all[0]);
    return { pair, rows: found ? (found.rows ?? [found.row]) : undefined };
  });
}

/** Visits each of the pairs' episodes that is still there. It may run within a transaction. */
export async function locatePairs(
  library: Library,
  pairs: readonly ListedPair[],
  visit: (episode: Episode, located: Located[]) => unknown,
  onProgress?: OnProgress,
): Promise<void> {
  const byEpisode = groupBy(pairs, ({ id }) => id);
  let done = 0;
  for (const [id, listed] of byEpisode) {
    const episode = id && (await findSoundEpisode(library, id));
    if (episode) await visit(episode, locateIn(episode, listed));
    onProgress?.(++done, byEpisode.size);
  }
}
