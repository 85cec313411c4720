// The last re-aligning can be taken back. Each episode's former state waits in the cache until the next one.
import type { OnProgress } from '../../base/progress';
import { packEpisode, type EpisodeRecord } from '../../formats/record/pack';
import { unpackEpisode } from '../../formats/record/unpack';
import { mergeEpisodes } from '../../merge/merge';
import { sameFiles } from '../../merge/sources';
import type { Episode } from '../../model/episode';
import { isHeld, type Row } from '../../model/row';
import type { Library } from '../library';
import { readCache } from '../library/cache';
import { findEpisode, writeEpisode } from '../library/episodes';
import { FORMER } from './keys';

interface Former {
  readonly record: EpisodeRecord;
  /** The revision that re-aligning wrote, which is also its time. */
  readonly revision: number;
}

export const keepFormer = (library: Library, episode: Episode, revision: number): Promise<unknown> =>
  library.cache.put(FORMER + episode.id, { record: packEpisode(episode), revision } satisfies Former);

/** The former reading and suggestions, under the work that has been done since `at`. */
function mergeBack(former: Episode, current: Episode, at: number): Episode {
  const dated = (row: Row): Row => (isHeld(row) ? row : { ...row, state: { ...row.state, at } });
  // A merge takes the tracks of the later version, so the two trade theirs for it.
  const merged = mergeEpisodes(
    { ...current, madeWith: undefined },
    { ...former, madeWith: current.madeWith, rows: former.rows.map(dated) },
  );
  return { ...merged, madeWith: former.madeWith };
}

/** Gives the number of episodes that went back. One that has had a file replaced since stays as it is. */
export async function undoRealigning(library: Library, onProgress: OnProgress): Promise<number> {
  const keys = await library.cache.keys(FORMER);
  let undone = 0;
  for (const [index, key] of keys.entries()) {
    onProgress(index, keys.length);
    await library.transaction(async () => {
      const { record, revision } = (await readCache<Former>(library, key))!;
      const former = unpackEpisode(record);
      const listing = await library.listings.get(former.id);
      const current = listing && !listing.damaged ? await findEpisode(library, former.id) : undefined;
      await library.cache.delete(key);
      if (!current || !sameFiles(current, former)) return;
      await writeEpisode(
        library,
        listing!.revision === revision ? former : mergeBack(former, current, revision),
        current,
      );
      undone++;
    });
  }
  return undone;
}
