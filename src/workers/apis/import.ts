import { proxy } from 'comlink';
import type { OnProgress } from '../../base/progress';
import { previewsOf } from '../../importing/preview';
import { loadMeaning } from '../../meaning';
import type { InputFile } from '../../model/input';
import { replaceFile, tryReplacement } from '../../services/editing/replace';
import { ImportSession } from '../../services/importing/session';
import { library } from '../../storage/library';
import { onLibrary } from '../on-library';
import { threads } from '../threads';

const session = new ImportSession(library, threads);

/** The files of one drop, which the page sends in parts. */
const offered: InputFile[] = [];

export const api = {
  ...onLibrary({ tryReplacement, replaceFile }),
  session: proxy(session),
  offer: (from: number, inputs: InputFile[]) => void offered.splice(from, Infinity, ...inputs),
  receiveOffered: (onReading: OnProgress, onPairing: OnProgress) =>
    session.receive(offered.splice(0), onReading, onPairing),
  previewEncodings: (file: number) => previewsOf(session.input(file)),
};

/** This worker is often started ahead of need, so that the first two files need not wait for this. */
async function prepare(): Promise<void> {
  const [{ rehearseImport }] = await Promise.all([import('../../importing/rehearse'), loadMeaning(['zh', 'ja'])]);
  await rehearseImport();
}

// A failure shows when there are real files.
prepare().catch(() => {});
