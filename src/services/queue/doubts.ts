import type { OnProgress } from '../../base/progress';
import { textKey } from '../../corpus/keys';
import { surroundingsOf } from '../../editing/repeats';
import { bookmarkRows, type Bookmark } from '../../model/bookmark';
import type { Episode } from '../../model/episode';
import { isDoubtful, type Row } from '../../model/row';
import { kindsOf, type PairKind } from '../../sentences';
import type { Library } from '../library';
import { scanEpisodes } from '../library/scan';
import type { QueueItem } from './store';

interface Doubt extends Bookmark {
  /** The lowest is asked first. */
  readonly rank: number;
  /** It shares one of these with the same doubt in a repeated song or recap. */
  readonly keys: readonly number[];
}

/** What people dispute, or have called wrong, comes first. Songs come last, since a corpus leaves them out by default. */
function rankOf({ state }: Row, kind: PairKind): number {
  if (state.is !== 'suggested' || state.disputed) return -1;
  return state.confidence + (kind === 'lyric' ? 1 : 0);
}

function doubtsIn(episode: Episode): Doubt[] {
  const kinds = kindsOf(episode);
  return episode.rows.flatMap((row, index) =>
    isDoubtful(row)
      ? {
          ...bookmarkRows(episode, [index]),
          rank: rankOf(row, kinds[index]),
          keys: surroundingsOf(episode, row).map((text) => textKey(text)),
        }
      : [],
  );
}

/** These episodes' doubts, worst first. One that comes again in other episodes is listed once, with those as `repeats`. */
export async function listDoubts(
  library: Library,
  ids: readonly string[],
  onProgress?: OnProgress,
): Promise<QueueItem[]> {
  const found = await scanEpisodes(library, 'doubts', ids, doubtsIn, onProgress);
  const groups: Bookmark[][] = [];
  const byKey = new Map<number, Bookmark[]>();
  for (const { id, ranges, keys } of [...found.values()].flat().sort((a, b) => a.rank - b.rank)) {
    let group = keys.map((key) => byKey.get(key)).find((known) => known?.every((other) => other.id !== id));
    if (!group) groups.push((group = []));
    group.push({ id, ranges });
    for (const key of keys) if (!byKey.has(key)) byKey.set(key, group);
  }
  return groups.map(([first, ...repeats]) => ({ ...first, repeats }));
}
