import { perform } from '../base/pool';
import type { OnProgress } from '../base/progress';
import { applyRealigning, proposeRealigning } from '../services/realign';
import { realignTasks } from '../services/realign/tasks';
import { undoRealigning } from '../services/realign/undo';
import { library } from '../storage/library';
import { expose, onLibrary } from './expose';
import { copiesOfThisWorker } from './threads';

const api = {
  ...onLibrary({ applyRealigning, undoRealigning }),
  proposeRealigning: (ids: readonly string[], onProgress: OnProgress) =>
    proposeRealigning(library, ids, onProgress, copiesOfThisWorker),
  perform: perform.bind(undefined, realignTasks),
};

export type RealignWorker = typeof api;

expose(api);
