import type { Remote } from 'comlink';
import { connect, type Connection, type Workers } from '../../../workers/client';
import { save } from '../../kit/saving';

let worker: Connection<Workers['library']> | undefined;

/** Saves work on episodes that are not open. It waits among the other saves, so it comes after the edits before it. */
export const saveInWorker = (
  write: (api: Remote<Workers['library']>) => Promise<unknown>,
  { isWork = true } = {},
): void =>
  save(
    () => {
      if (!worker || worker.hasFailed) worker = connect('library');
      return worker.call(write);
    },
    { isWork },
  );
