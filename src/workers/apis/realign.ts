import type { OnProgress } from '../../base/progress';
import { applyRealigning, proposeRealigning, undoRealigning } from '../../services/realign';
import { library } from '../../storage/library';
import { onLibrary } from '../on-library';
import { threads } from '../threads';

export const api = {
  ...onLibrary({ applyRealigning, undoRealigning }),
  proposeRealigning: (ids: readonly string[], onProgress: OnProgress) =>
    proposeRealigning(library, ids, onProgress, threads),
};
