import { applyRealigning, proposeRealigning } from '../services/realign';
import { undoRealigning } from '../services/realign/undo';
import { expose, onLibrary } from './expose';

const api = onLibrary({ proposeRealigning, applyRealigning, undoRealigning });

export type RealignWorker = typeof api;

expose(api);
