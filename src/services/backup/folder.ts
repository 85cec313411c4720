// Automatic backups. Each is whole, so that the newest file alone restores everything.
import { isEqual } from '../../base/equal';
import type { OnProgress } from '../../base/progress';
import { writeBackup } from '../../formats/backup';
import { backupName, type BackupItem } from '../../formats/backup/layout';
import { uncheckedItems } from '../../formats/backup/read';
import { itemKeysOf } from '../../merge/ledger';
import { newerEntries } from '../../review/round/stamped';
import type { Library } from '../library';
import { readLocal, writeLocal } from '../library/local';
import { findEpisode } from '../library/episodes';
import { OWNER, readSetting } from '../library/settings';
import { checkRoundPart, readPart } from '../review/parts';
import { backupItems } from './items';

/** The newest backups that this library wrote, which are never removed. It touches no other file. */
const RECENT = 'backup/recent';
const KEPT = 5;

export async function backUpToFolder(
  library: Library,
  folder: FileSystemDirectoryHandle,
  onProgress: OnProgress,
): Promise<void> {
  // The tag keeps two browsers that share a folder from choosing one name.
  const name = backupName('Awase').replace(/(?=\.awase$)/, ` ${crypto.randomUUID().slice(0, 4)}`);
  const file = await folder.getFileHandle(name, { create: true });
  try {
    await writeBackup(backupItems(library, undefined, onProgress)).pipeTo(await file.createWritable());
  } catch (error) {
    await folder.removeEntry(name);
    throw error;
  }

  const names = [...((await readLocal<string[]>(library, RECENT)) ?? []), name];
  await writeLocal(library, RECENT, names.slice(-KEPT));
  for (const old of names.slice(0, -KEPT)) if (await isSuperseded(library, folder, old)) await folder.removeEntry(old);
}

/** Only reading a file to its end can show that the library has all of it. In any doubt, it stays. */
async function isSuperseded(library: Library, folder: FileSystemDirectoryHandle, name: string): Promise<boolean> {
  try {
    return await libraryHolds(library, await (await folder.getFileHandle(name)).getFile());
  } catch {
    return false;
  }
}

async function libraryHolds(library: Library, backup: Blob): Promise<boolean> {
  for await (const item of uncheckedItems(backup)) if (!(await holdsItem(library, item))) return false;
  return true;
}

async function holdsItem(library: Library, item: BackupItem): Promise<boolean> {
  if (item.is === 'settings') {
    const held = await Promise.all(item.settings.map(({ key }) => readSetting(library, key)));
    return item.settings.every(({ key, value }, index) => key === OWNER || isEqual(value, held[index] ?? null));
  }
  if (item.is === 'round') {
    const { round, key, entries } = checkRoundPart(item.part);
    return !Object.keys(newerEntries((await readPart(library, round, key))?.entries ?? {}, entries)).length;
  }
  const stored = await findEpisode(library, item.episode.id);
  if (!stored) return false;
  const keys = itemKeysOf(stored);
  return [...itemKeysOf(item.episode)].every((key) => keys.has(key));
}
