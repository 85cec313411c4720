import type { OnProgress } from '../../base/progress';
import type { BackupItem } from '../../formats/backup/layout';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import { readEpisodes, readFiles } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { OWNER, PERSON } from '../library/settings';
import { listRoundIds, readWholeRound } from '../review/parts';

/**
 * Some episodes with their authors' names or, without `ids`, everything but the trash. An `unsaved` copy of an episode
 * takes the place of the stored one.
 */
export async function* backupItems(
  library: Library,
  ids: readonly string[] | undefined,
  onProgress: OnProgress,
  unsaved: readonly Episode[] = [],
): AsyncGenerator<BackupItem> {
  const settings = await library.settings.values();
  // Being there at all, it marks a backup as whole.
  if (!settings.some(({ key }) => key === OWNER)) settings.push({ key: OWNER, value: null, at: 0 });
  yield { is: 'settings', settings: settings.filter(({ key }) => !ids || key.startsWith(PERSON)) };

  const episodes = ids ?? (await listEpisodes(library)).map(({ id }) => id);
  const written = new Set<string>();
  let done = 0;
  for await (const stored of readEpisodes(library, episodes)) {
    const episode = unsaved.find(({ id }) => id === stored.id) ?? stored;
    const hashes = episode.sources.map(({ hash }) => hash).filter((hash) => !written.has(hash));
    for (const hash of hashes) written.add(hash);
    yield { is: 'episode', episode, files: await readFiles(library, hashes) };
    onProgress(++done, episodes.length);
  }

  for (const round of ids ? [] : await listRoundIds(library)) {
    for await (const part of readWholeRound(library, round)) yield { is: 'round', part };
  }
}
