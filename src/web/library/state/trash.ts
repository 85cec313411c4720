import type { Trashed } from '../../../services/library';
import { listTrash, purge, trashEpisodes } from '../../../services/library/trash';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { callWorker } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { lostToReplacement } from '../../team/state/restore';

export type { Trashed };

export const useTrash = (): Trashed[] | undefined => useLibrary(listTrash);

/** Gives their slots in the trash. */
export const deleteEpisodes = (ids: readonly string[]): Promise<string[]> => trashEpisodes(library, ids);

export async function restoreEpisodes(slots: readonly string[]): Promise<void> {
  const lost = await callWorker('backup', (api) => api.restoreFromTrash(slots));
  if (lost) notify(lostToReplacement(lost), { tone: 'warning' });
}

export const deleteForGood = (slots: readonly string[]): Promise<void> => purge(library, slots);
