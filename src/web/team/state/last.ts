// How far the last backup of everything is behind the library.
import { readLocal, writeLocal } from '../../../services/library/local';
import { library } from '../../../storage/library';
import { onWrite, useLibrary } from '../../../storage/live';
import { preference } from '../../kit/preference';
import { changesMade } from '../../kit/saving';
import { requestPersistence } from './space';

export interface LastBackup {
  /** When it began: it holds all that was stored by then. 0 if there has been none. */
  readonly at: number;
  readonly took: number;
}

const LAST = 'backup/last';

export const lastBackup = async (): Promise<LastBackup> =>
  (await readLocal<LastBackup>(library, LAST)) ?? { at: 0, took: 0 };

export const useLastBackup = (): LastBackup | undefined => useLibrary(lastBackup);

/**
 * Changes of every kind made in this browser, how many of them a backup holds, and since when the rest have waited.
 * Work that is restored or merged is not counted, since it came from a file that holds it.
 */
const useChanges = preference('changes', { made: 0, backedUp: 0, since: 0 });

function countChange(): void {
  const { made, backedUp, since } = useChanges.getState();
  useChanges.setState({ made: made + 1, since: made > backedUp ? since : Date.now() });
}

/** Makes a backup of everything. Call `record` once the file is known to be safe. */
export async function makeFullBackup<Result>(
  make: () => Promise<Result>,
): Promise<{ result: Result; record: () => Promise<void> }> {
  const at = Date.now();
  const { made } = useChanges.getState();
  const result = await make();
  const took = Date.now() - at;
  async function record(): Promise<void> {
    if (made > useChanges.getState().backedUp) useChanges.setState({ backedUp: made, since: at });
    // On a full disk the note may fail, and that is when the backup matters most.
    if (at > (await lastBackup()).at)
      await writeLocal(library, LAST, { at, took } satisfies LastBackup).catch(() => {});
  }
  return { result, record };
}

export const useLastWrite = preference('lastWrite', { at: 0 });

/** Writes come from every tab and worker. The first is also the time to ask that the library be kept. */
export function watchWrites(): void {
  changesMade.subscribe(countChange);
  let persisting: Promise<boolean> | undefined;
  onWrite(() => {
    useLastWrite.setState({ at: Date.now() });
    persisting ??= requestPersistence();
  });
}

/** An hour or two of work. */
const MANY_CHANGES = 300;
const WEEK = 7 * 86_400_000;

/** The changes that no backup holds, once they are many or a week old; until then, 0. */
export const useOverdueChanges = (): number =>
  useChanges(({ made, backedUp, since }) => {
    const waiting = made - backedUp;
    return waiting >= MANY_CHANGES || Date.now() - since > WEEK ? waiting : 0;
  });
