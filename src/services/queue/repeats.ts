import { offersFor, repeatsIn, takeOffers } from '../../editing/repeats';
import { findBookmarked, type Bookmark } from '../../model/bookmark';
import type { Episode } from '../../model/episode';
import { isDoubtful, type Signature } from '../../model/row';
import { stateOf, storeEdit, type Inverses } from '../bulk/patches';
import type { Library } from '../library';
import { readCache, writeCache } from '../library/cache';
import { findSoundEpisode } from '../library/episodes';
import type { QueueItem } from './store';

const hasDoubt = (episode: Episode, place: Bookmark): boolean =>
  findBookmarked(episode, place).some((index) => isDoubtful(episode.rows[index]));

export async function keepDoubtful(library: Library, places: readonly Bookmark[]): Promise<Bookmark[]> {
  const kept: Bookmark[] = [];
  for (const place of places) {
    const episode = await findSoundEpisode(library, place.id);
    if (episode && hasDoubt(episode, place)) kept.push(place);
  }
  return kept;
}

/** The doubt's rows, and the doubtful ones that adjoin them: one answer often settles such a stretch. */
function stretchAround(episode: Episode, place: Bookmark): Set<number> {
  const stretch = new Set(findBookmarked(episode, place));
  for (const index of stretch)
    for (const next of [index - 1, index + 1])
      if (episode.rows[next] && isDoubtful(episode.rows[next])) stretch.add(next);
  return stretch;
}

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
      const stretch = stretchAround(episode, repeat);
      const offers = offersFor(episode.rows, repeatsIn(episode, source)).filter(({ holders }) =>
        holders.some((index) => stretch.has(index)),
      );
      const edited = await storeEdit(library, episode, takeOffers(stateOf(episode, signature), offers), inverses);
      if (hasDoubt(edited, repeat)) left.push(repeat);
    }
    await writeCache(library, undoKey, inverses);
    return left;
  });
