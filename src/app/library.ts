import { useLiveQuery } from 'dexie-react-hooks';
import type { Listing, Trashed } from '../storage/database';
import { updateEpisode } from '../storage/episodes';
import { listSummaries } from '../storage/listings';
import { listTrash } from '../storage/trash';

export type { Listing, Trashed };
export { purge, restoreFromTrash, trashEpisodes } from '../storage/trash';

/** In library order, and kept up to date across tabs. Undefined while loading. */
export const useSummaries = (): Listing[] | undefined => useLiveQuery(listSummaries);

export const useTrash = (): Trashed[] | undefined => useLiveQuery(listTrash);

export async function rename(ids: readonly string[], names: { series: string; name?: string }): Promise<void> {
  for (const id of ids) await updateEpisode(id, (episode) => ({ ...episode, ...names }));
}
