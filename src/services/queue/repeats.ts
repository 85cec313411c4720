import { offersFor, repeatsIn, takeOffers } from '../../editing/repeats';
import { findBookmarked, type Bookmark } from '../../model/bookmark';
import { isDoubtful, type Signature } from '../../model/row';
import { stateOf, storeEdit, type Inverses } from '../bulk/patches';
import type { Library } from '../library';
import { readCache, writeCache } from '../library/cache';
import { findSoundEpisode } from '../library/episodes';
import type { QueueItem } from './store';

/**
 * Gives a settled doubt's answer to its repeats, which `takeBack(undoKey)` undoes. Returns the repeats that are still
 * doubtful: the mend reached outside the repeated stretch, or someone has worked on them.
 */
export const answerRepeats = (
  library: Library,
  { id, repeats = [] }: QueueItem,
  signature: Signature,
  undoKey: string,
): Promise<Bookmark[]> =>
  library.transaction(async () => {
    const source = await findSoundEpisode(library, id);
    if (!source) return [...repeats];
    const inverses: Inverses = (await readCache(library, undoKey)) ?? new Map();
    const left: Bookmark[] = [];
    for (const repeat of repeats) {
      const episode = await findSoundEpisode(library, repeat.id);
      if (!episode) continue;
      const rows = findBookmarked(episode, repeat);
      const offers = offersFor(episode.rows, repeatsIn(episode, source)).filter(({ holders }) =>
        holders.some((index) => rows.includes(index)),
      );
      const edited = await storeEdit(library, episode, takeOffers(stateOf(episode, signature), offers), inverses);
      if (findBookmarked(edited, repeat).some((index) => isDoubtful(edited.rows[index]))) left.push(repeat);
    }
    await writeCache(library, undoKey, inverses);
    return left;
  });
