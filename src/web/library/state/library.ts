import { useLiveQuery } from 'dexie-react-hooks';
import { groupBy } from '../../../base/collections';
import { followRename } from '../../../services/corpus/settings';
import { atomically, type Listing, type Trashed } from '../../../storage/database';
import { readFiles, updateEpisode } from '../../../storage/episodes';
import { listEpisodes } from '../../../storage/listings';
import { listTrash } from '../../../storage/trash';

export type { Listing, Trashed };
export { purge, restoreFromTrash, trashEpisodes } from '../../../storage/trash';

/** In library order, and kept up to date across tabs. Undefined while loading. */
export const useListings = (): Listing[] | undefined => useLiveQuery(listEpisodes);

export const useTrash = (): Trashed[] | undefined => useLiveQuery(listTrash);

/** Those of an episode's source files that are stored. Reads no record that could be damaged. */
export async function sourceFilesOf({ sources }: Listing): Promise<File[]> {
  const files = await readFiles(sources.map(({ hash }) => hash));
  const names = new Map(sources.map(({ hash, name }) => [hash, name.split('/').at(-1)]));
  return files.map(({ hash, bytes }) => new File([bytes], names.get(hash) ?? hash));
}

export const bySeries = (listings: readonly Listing[]): [series: string, episodes: Listing[]][] => [
  ...groupBy(listings, ({ series }) => series),
];

/** Renames episodes of the series `from`. Its corpus settings follow once none of it is left under that name. */
export async function rename(
  ids: readonly string[],
  from: string,
  names: { series: string; name?: string },
): Promise<void> {
  await atomically(async () => {
    for (const id of ids) await updateEpisode(id, (episode) => ({ ...episode, ...names }));
  });
  const isLeft = (await listEpisodes()).some(({ series, damaged }) => series === from && !damaged);
  if (!isLeft) await followRename(from, names.series);
}
