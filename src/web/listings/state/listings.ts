import { groupBy } from '../../../base/collections';
import type { Listing } from '../../../services/library';
import { readFiles } from '../../../services/library/episodes';
import { listEpisodes } from '../../../services/library/listings';
import { renameEpisodes } from '../../../services/library/rename';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';

export type { Listing };

/** In library order, and kept up to date across tabs. Undefined while loading. */
export const useListings = (): Listing[] | undefined => useLibrary(listEpisodes);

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

export const rename = (ids: readonly string[], from: string, names: { series: string; name?: string }): Promise<void> =>
  renameEpisodes(library, ids, from, names);
