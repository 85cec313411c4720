import { groupBy } from '../../../base/collections';
import type { Listing, Trashed } from '../../../services/library';
import { readFiles } from '../../../services/library/episodes';
import { listEpisodes } from '../../../services/library/listings';
import { renameEpisodes } from '../../../services/library/rename';
import { listTrash, purge, trashEpisodes } from '../../../services/library/trash';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { callWorker } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { lostToReplacement } from '../../team/state/restore';

export type { Listing, Trashed };

/** In library order, and kept up to date across tabs. Undefined while loading. */
export const useListings = (): Listing[] | undefined => useLibrary(listEpisodes);

export const useTrash = (): Trashed[] | undefined => useLibrary(listTrash);

/** Those of an episode's source files that are stored. Reads no record that could be damaged. */
export async function sourceFilesOf({ sources }: Listing): Promise<File[]> {
  const files = await readFiles(
    library,
    sources.map(({ hash }) => hash),
  );
  const names = new Map(sources.map(({ hash, name }) => [hash, name.split('/').at(-1)]));
  return files.map(({ hash, bytes }) => new File([bytes], names.get(hash) ?? hash));
}

export const bySeries = (listings: readonly Listing[]): [series: string, episodes: Listing[]][] => [
  ...groupBy(listings, ({ series }) => series),
];

/** Gives their slots in the trash. */
export const deleteEpisodes = (ids: readonly string[]): Promise<string[]> => trashEpisodes(library, ids);

export async function restoreEpisodes(slots: readonly string[]): Promise<void> {
  const lost = await callWorker('backup', (api) => api.restoreFromTrash(slots));
  if (lost) notify(lostToReplacement(lost), { tone: 'warning' });
}

export const deleteForGood = (slots: readonly string[]): Promise<void> => purge(library, slots);

export const rename = (ids: readonly string[], from: string, names: { series: string; name?: string }): Promise<void> =>
  renameEpisodes(library, ids, from, names);
