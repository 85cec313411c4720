import { proxy } from 'comlink';
import { perform } from '../base/pool';
import { loadImportTasks } from '../importing/batch';
import { previewsOf } from '../importing/preview';
import { loadMeaning } from '../meaning';
import { replaceFile, tryReplacement } from '../services/editing/replace';
import { ImportSession } from '../services/importing/session';
import { library } from '../storage/library';
import { expose, onLibrary } from './expose';
import { copiesOfThisWorker } from './threads';

const session = new ImportSession(library, copiesOfThisWorker);

const api = {
  ...onLibrary({ tryReplacement, replaceFile }),
  session: proxy(session),
  previewEncodings: (file: number) => previewsOf(session.input(file)),
  perform: async (name: string, given: unknown[]) => perform(await loadImportTasks(), name, given),
};

export type ImportWorker = typeof api;

expose(api);

// This worker is started ahead of need, so the first two files need not wait for these. A failure shows when they are used.
void Promise.allSettled([loadImportTasks(), loadMeaning(['zh', 'ja'])]);
