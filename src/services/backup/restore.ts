import { isEqual } from '../../base/equal';
import type { OnProgress } from '../../base/progress';
import { readBackup } from '../../formats/backup';
import { Damaged } from '../../formats/record/unpack';
import { mergeEpisodes } from '../../merge/merge';
import type { Bundle } from '../../model/episode';
import type { Library } from '../library';
import { findEpisode, writeEpisode, writeFiles } from '../library/episodes';
import { mergeSettings } from '../library/settings';
import { trashEpisodes } from '../library/trash';
import { checkRoundPart, mergeRoundParts } from '../review/parts';

/** Counts of episodes, but for `disputed` (rows) and `reviews` (entries of review rounds). */
export type Restored = Record<'added' | 'merged' | 'unchanged' | 'disputed' | 'reviews', number>;

/** Episodes to a transaction: each commit waits for the disk, and has every open screen list the library again. */
const BATCH = 100;

export async function restore(library: Library, backup: Blob, onProgress: OnProgress): Promise<Restored> {
  const restored: Restored = { added: 0, merged: 0, unchanged: 0, disputed: 0, reviews: 0 };
  const batch: Bundle[] = [];
  const flush = (): Promise<void> =>
    library.transaction(async () => {
      for (const bundle of batch.splice(0)) await takeIn(library, bundle, restored);
    });

  for await (const item of readBackup(backup, onProgress, (item) => item.is === 'round' && checkRoundPart(item.part))) {
    if (item.is === 'settings') await mergeSettings(library, item.settings);
    else if (item.is === 'round') restored.reviews += await mergeRoundParts(library, [checkRoundPart(item.part)]);
    else if (batch.push(item) === BATCH) await flush();
  }
  await flush();
  return restored;
}

async function takeIn(library: Library, { episode, files }: Bundle, restored: Restored): Promise<void> {
  await writeFiles(library, files);
  const found = await findEpisode(library, episode.id).catch((error: unknown) => {
    if (error instanceof Damaged) return undefined;
    throw error;
  });
  // A damaged copy cannot be merged with, nor one read as other languages: it waits in the trash.
  const stored = found && isEqual(found.languages, episode.languages) ? found : undefined;
  if (!stored) await trashEpisodes(library, [episode.id]);

  const merged = stored ? mergeEpisodes(stored, episode) : episode;
  if (merged !== stored) await writeEpisode(library, merged, stored);
  restored[!stored ? 'added' : merged === stored ? 'unchanged' : 'merged'] += 1;
  restored.disputed += merged.rows.filter(({ state }) => state.disputed).length;
}
