import type { OnProgress } from '../../base/progress';
import { readAhead } from '../../base/streams';
import { readBackup } from '../../formats/backup';
import type { BackupItem, Setting } from '../../formats/backup/layout';
import type { Bundle } from '../../model/episode';
import { uniqueNames } from '../../model/titles';
import { isCorpusSetting, mergeCorpusSettings, type ChangedSetting } from '../corpus/merge-settings';
import type { Library } from '../library';
import { prepareToMerge, takeInCopy } from '../library/copies';
import { updateEpisode, writeFiles } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { mergeSettings, OWNER, PERSON } from '../library/settings';
import { checkRoundPart, mergeRoundParts } from '../review/parts';
import { isAddress, recordArrival } from '../team/returns';
import { noteRestore } from './unfinished';

/** Counts of episodes, but for `disputed` and `lost` (rows) and `reviews` (entries of review rounds). */
export type Restored = Record<'added' | 'merged' | 'unchanged' | 'disputed' | 'lost' | 'reviews', number> & {
  /** It was a backup of a whole library, and not a hand-out. */
  isWhole?: boolean;
  /** Whose library that was, if the backup says. */
  owner?: string;
  /** The corpus settings that it changed, unless the library was empty. */
  changed?: ChangedSetting[];
  /** Added episodes that were numbered, since others here had their names. */
  renamed?: number;
};

/** Episodes to a transaction: each commit waits for the disk, and has every open screen list the library again. */
const BATCH = 100;

type Items = AsyncIterable<BackupItem> | Iterable<BackupItem>;
type Batched = Exclude<BackupItem, { is: 'episode' }> | { is: 'episodes'; bundles: Bundle[] };

async function* inBatches(items: Items): AsyncGenerator<Batched> {
  const bundles: Bundle[] = [];
  for await (const item of items) {
    if (item.is !== 'episode') yield item;
    else if (bundles.push(item) === BATCH) yield { is: 'episodes', bundles: bundles.splice(0) };
  }
  yield { is: 'episodes', bundles };
}

export async function restore(library: Library, backup: Blob, onProgress: OnProgress, name = ''): Promise<Restored> {
  const ids = new Set<string>();
  function check(item: BackupItem): void {
    if (item.is === 'round') checkRoundPart(item.part);
    if (item.is === 'episode') ids.add(item.episode.id);
  }
  const file = { name, size: backup.size };
  async function* items(): AsyncGenerator<BackupItem> {
    let hasBegun = false;
    for await (const item of readBackup(backup, onProgress, check)) {
      // A file that is refused gives no item, and leaves no trace.
      if (!hasBegun) await noteRestore(library, file, 'begun');
      hasBegun = true;
      yield item;
    }
  }
  const restored = await restoreItems(library, items(), ids);
  await noteRestore(library, file, 'over');
  return restored;
}

/** `ids` are those of all the episodes among the items, known by the time that the first item comes. */
export async function restoreItems(library: Library, items: Items, ids: ReadonlySet<string>): Promise<Restored> {
  const restored: Restored = { added: 0, merged: 0, unchanged: 0, disputed: 0, lost: 0, reviews: 0 };
  const held = await listEpisodes(library);
  const heldIds = new Set(held.map(({ id }) => id));
  const unique = uniqueNames(held.filter(({ damaged }) => !damaged));
  const carried = new Map<string, unknown>();
  const corpusSettings: Setting[] = [];
  const wasEmpty = !held.length && !(await library.settings.values()).some(isCorpusSetting);
  async function store(bundles: readonly Bundle[]): Promise<void> {
    // Episodes that the backup holds apart stay apart.
    const listings = held.filter(({ id }) => !ids.has(id));
    for (const { episode } of bundles) await prepareToMerge(episode);
    await library.transaction(async () => {
      await writeFiles(
        library,
        bundles.flatMap(({ files }) => files),
      );
      for (const bundle of bundles) {
        const taken = await takeInCopy(library, bundle.episode, listings);
        await recordArrival(library, bundle.episode, taken, carried);
        const { is, episode, lost } = taken;
        const name = held.length && is === 'added' && !heldIds.has(episode.id) ? unique(episode) : episode.name;
        if (name !== episode.name) {
          await updateEpisode(library, episode.id, (added) => ({ ...added, name }));
          restored.renamed = (restored.renamed ?? 0) + 1;
        }
        restored[is] += 1;
        restored.lost += lost;
        restored.disputed += episode.rows.filter(({ state }) => state.disputed).length;
      }
    });
  }

  for await (const item of readAhead(inBatches(items))) {
    if (item.is === 'episodes') await store(item.bundles);
    else if (item.is === 'settings') {
      for (const { key, value } of item.settings) carried.set(key, value);
      const settings = item.settings.filter((setting) => !isAddress(setting));
      const owner = item.settings.find(({ key }) => key === OWNER)?.value;
      if (typeof owner === 'string') restored.owner = owner;
      if (settings.some(({ key }) => !key.startsWith(PERSON))) restored.isWhole = true;
      corpusSettings.push(...item.settings.filter(isCorpusSetting));
      await mergeSettings(
        library,
        settings.filter((setting) => setting.key !== OWNER && (wasEmpty || !isCorpusSetting(setting))),
      );
    } else {
      restored.isWhole = true;
      restored.reviews += await mergeRoundParts(library, [checkRoundPart(item.part)]);
    }
  }
  // Last, since a merge that is cut short could not say what it had changed.
  const changed = await mergeCorpusSettings(library, corpusSettings);
  if (changed.length) restored.changed = changed;
  return restored;
}
