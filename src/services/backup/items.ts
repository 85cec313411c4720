import type { OnProgress } from '../../base/progress';
import type { BackupItem, Setting } from '../../formats/backup/layout';
import { db } from '../../storage/database';
import { readEpisodes, readFiles } from '../../storage/episodes';
import { listEpisodes } from '../../storage/listings';
import { listRoundIds, roundParts } from '../../storage/rounds';
import { PERSON } from '../../storage/settings';

/** Some episodes with their authors' names or, without `ids`, everything but the trash. */
export async function* backupItems(
  ids: readonly string[] | undefined,
  onProgress: OnProgress,
): AsyncGenerator<BackupItem> {
  const settings = await db.settings.toArray();
  yield { is: 'settings', settings: settings.filter(({ key }) => !ids || key.startsWith(PERSON)) };

  const episodes = ids ?? (await listEpisodes()).map(({ id }) => id);
  const written = new Set<string>();
  let done = 0;
  for await (const episode of readEpisodes(episodes)) {
    const hashes = episode.sources.map(({ hash }) => hash).filter((hash) => !written.has(hash));
    for (const hash of hashes) written.add(hash);
    yield { is: 'episode', episode, files: await readFiles(hashes) };
    onProgress(++done, episodes.length);
  }

  for (const round of ids ? [] : await listRoundIds()) {
    for await (const part of roundParts(round)) yield { is: 'round', part };
  }
}

/** Those that the library lacks, or holds in an older form. */
export async function newerSettings(settings: readonly Setting[]): Promise<Setting[]> {
  const held = await db.settings.bulkGet(settings.map(({ key }) => key));
  return settings.filter(({ at }, index) => at > (held[index]?.at ?? -1));
}

export const mergeSettings = (settings: readonly Setting[]): Promise<unknown> =>
  db.transaction('rw', db.settings, async () => db.settings.bulkPut(await newerSettings(settings)));
