import { proxy } from 'comlink';
import { loadMeaning } from '../../meaning';
import { replaceFile, tryReplacement } from '../../services/editing/replace';
import { ImportSession } from '../../services/importing/session';
import { library } from '../../storage/library';
import { onLibrary } from '../on-library';
import { threads } from '../threads';

const session = new ImportSession(library, threads);

// Loaded while the first files are read. A failure shows when they need it.
const meaning = loadMeaning(['zh', 'ja']).catch(() => {});

export const api = {
  ...onLibrary({ tryReplacement, replaceFile }),
  session: proxy(session),

  /** For a worker that is started ahead of need. */
  async rehearse(): Promise<void> {
    const [{ rehearseImport }] = await Promise.all([import('../../importing/rehearse'), meaning]);
    if (!session.hasBegun) await rehearseImport();
  },
};
