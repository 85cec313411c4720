// Packing and writing a long episode takes longer than a frame, so saving happens here.
import { saveSteps } from '../services/editing/steps';
import { expose, onLibrary } from './expose';

const api = onLibrary({ saveSteps });

export type SavingWorker = typeof api;

expose(api);
