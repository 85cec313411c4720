import type { OnProgress } from '../../base/progress';
import type { BackupItem } from '../../formats/backup/layout';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import { readEpisodes, readFiles } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { OWNER, PERSON } from '../library/settings';
import { listRoundIds, readWholeRound } from '../review/parts';
import { ADDRESSED, RECEIVED } from '../team/hand-outs';

/**
 * Some episodes with their authors' names or, without `ids`, everything but the trash. An `unsaved` copy of an episode
 * takes the place of the stored one. With `to`, it is a hand-out for the person of that name.
 */
export async function* backupItems(
  library: Library,
  ids: readonly string[] | undefined,
  onProgress: OnProgress,
  unsaved: readonly Episode[] = [],
  to?: string,
): AsyncGenerator<BackupItem> {
  const settings = await library.settings.values();
  // Being there at all, it marks a backup as whole.
  if (!settings.some(({ key }) => key === OWNER)) settings.push({ key: OWNER, value: null, at: 0 });
  const receipts = new Set(to ? [] : ids?.map((id) => RECEIVED + id));
  const addresses = (to && ids?.map((id) => ({ key: ADDRESSED + id, value: to, at: Date.now() }))) || [];
  const carried = settings.filter(({ key }) => !ids || key.startsWith(PERSON) || receipts.has(key));
  yield { is: 'settings', settings: [...carried, ...addresses] };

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
