import type { OnProgress } from '../../base/progress';
import { readBackup } from '../../formats/backup';
import type { BackupItem } from '../../formats/backup/layout';
import type { Bundle } from '../../model/episode';
import type { Library, Listing } from '../library';
import { prepareToMerge, takeInCopy } from '../library/copies';
import { writeFiles } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { mergeSettings } from '../library/settings';
import { checkRoundPart, mergeRoundParts } from '../review/parts';

/** Counts of episodes, but for `disputed` and `lost` (rows) and `reviews` (entries of review rounds). */
export type Restored = Record<'added' | 'merged' | 'unchanged' | 'disputed' | 'lost' | 'reviews', number>;

/** Episodes to a transaction: each commit waits for the disk, and has every open screen list the library again. */
const BATCH = 100;

export function restore(library: Library, backup: Blob, onProgress: OnProgress): Promise<Restored> {
  const ids = new Set<string>();
  function check(item: BackupItem): void {
    if (item.is === 'round') checkRoundPart(item.part);
    if (item.is === 'episode') ids.add(item.episode.id);
  }
  return restoreItems(library, readBackup(backup, onProgress, check), ids);
}

/** `ids` are those of all the episodes among the items, known by the time that the first item comes. */
export async function restoreItems(
  library: Library,
  items: AsyncIterable<BackupItem> | Iterable<BackupItem>,
  ids: ReadonlySet<string>,
): Promise<Restored> {
  const restored: Restored = { added: 0, merged: 0, unchanged: 0, disputed: 0, lost: 0, reviews: 0 };
  // Episodes that the backup holds apart stay apart.
  let possibleTwins: Listing[] | undefined;
  const batch: Bundle[] = [];
  async function flush(): Promise<void> {
    const listings = (possibleTwins ??= (await listEpisodes(library)).filter(({ id }) => !ids.has(id)));
    for (const { episode } of batch) await prepareToMerge(episode);
    await library.transaction(async () => {
      for (const bundle of batch.splice(0)) {
        await writeFiles(library, bundle.files);
        const { is, episode, lost } = await takeInCopy(library, bundle.episode, listings);
        restored[is] += 1;
        restored.lost += lost;
        restored.disputed += episode.rows.filter(({ state }) => state.disputed).length;
      }
    });
  }

  for await (const item of items) {
    if (item.is === 'settings') await mergeSettings(library, item.settings);
    else if (item.is === 'round') restored.reviews += await mergeRoundParts(library, [checkRoundPart(item.part)]);
    else if (batch.push(item) === BATCH) await flush();
  }
  await flush();
  return restored;
}
