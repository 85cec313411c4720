import { replayInputStep } from '../services/editing/input';
import { applyStyles, reportOnSources } from '../services/editing/styles';
import { expose, onLibrary } from './expose';

const api = onLibrary({ reportOnSources, applyStyles, replayInputStep });

export type StylesWorker = typeof api;

expose(api);
