import type { OnProgress } from '../../base/progress';
import { applyRealigning, proposeRealigning } from '../../services/realign';
import { undoRealigning } from '../../services/realign/undo';
import { library } from '../../storage/library';
import { onLibrary } from '../on-library';
import { threads } from '../threads';

export const api = {
  ...onLibrary({ applyRealigning, undoRealigning }),
  proposeRealigning: (ids: readonly string[], onProgress: OnProgress) =>
    proposeRealigning(library, ids, onProgress, threads),
};
