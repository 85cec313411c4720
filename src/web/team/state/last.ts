// How far the last backup of everything is behind the library.
import { decisionCount } from '../../../model/summary';
import { readCache, writeCache } from '../../../services/library/cache';
import { listEpisodes } from '../../../services/library/listings';
import { library } from '../../../storage/library';
import { onWrite, useLibrary } from '../../../storage/live';
import { preference } from '../../kit/preference';

export interface LastBackup {
  /** When it began: it holds all that was stored by then. 0 if there has been none. */
  readonly at: number;
  readonly took: number;
  readonly decisions: number;
}

const LAST = 'backup/last';

export const lastBackup = async (): Promise<LastBackup> =>
  (await readCache<LastBackup>(library, LAST)) ?? { at: 0, took: 0, decisions: 0 };

export const useLastBackup = (): LastBackup | undefined => useLibrary(lastBackup);

export async function asFullBackup<Result>(make: () => Promise<Result>): Promise<Result> {
  const at = Date.now();
  const decisions = decisionCount(await listEpisodes(library));
  const result = await make();
  // On a full disk the note may fail, and that is when the backup matters most.
  await writeCache(library, LAST, { at, took: Date.now() - at, decisions } satisfies LastBackup).catch(() => {});
  return result;
}

export const useLastWrite = preference('lastWrite', { at: 0 });

/** Writes come from every tab and worker. The first is also the time to ask that the library be kept. */
export function watchWrites(): void {
  let persisting: Promise<boolean> | undefined;
  onWrite(() => {
    useLastWrite.setState({ at: Date.now() });
    persisting ??= navigator.storage.persist();
  });
}

/** An hour or two of work, or any work that has gone a week without a backup. */
export function needsBackup(last: LastBackup, decisions: number): boolean {
  const [MUCH_WORK, WEEK] = [300, 7 * 86_400_000];
  const isOverdue = last.at > 0 && Date.now() - last.at > WEEK;
  return decisions - last.decisions >= (isOverdue ? 1 : MUCH_WORK);
}
