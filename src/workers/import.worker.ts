import { proxy } from 'comlink';
import { perform } from '../base/pool';
import type { OnProgress } from '../base/progress';
import { loadImportTasks } from '../importing/batch';
import { previewsOf } from '../importing/preview';
import { loadMeaning } from '../meaning';
import type { InputFile } from '../model/input';
import { replaceFile, tryReplacement } from '../services/editing/replace';
import { ImportSession } from '../services/importing/session';
import { library } from '../storage/library';
import { expose, onLibrary } from './expose';
import { copiesOfThisWorker } from './threads';

const session = new ImportSession(library, copiesOfThisWorker);

/** The files of one drop, which the page sends in parts. */
const offered: InputFile[] = [];

const api = {
  ...onLibrary({ tryReplacement, replaceFile }),
  session: proxy(session),
  offer: (from: number, inputs: InputFile[]) => void offered.splice(from, Infinity, ...inputs),
  receiveOffered: (onReading: OnProgress, onPairing: OnProgress) =>
    session.receive(offered.splice(0), onReading, onPairing),
  previewEncodings: (file: number) => previewsOf(session.input(file)),
  perform: async (name: string, given: unknown[]) => perform(await loadImportTasks(), name, given),
};

export type ImportWorker = typeof api;

expose(api);

let hasWork = false;
addEventListener('message', () => (hasWork = true), { once: true });

/** This worker is often started ahead of need, so that the first two files need not wait for this. */
async function prepare(): Promise<void> {
  const [{ rehearseImport }] = await Promise.all([import('../importing/rehearse'), loadMeaning(['zh', 'ja'])]);
  if (!hasWork) await rehearseImport();
}

// A failure shows when there are real files.
prepare().catch(() => {});
