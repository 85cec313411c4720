import { applyStyles, reportOnSources } from '../services/editing/styles';
import { expose, onLibrary } from './expose';

const api = onLibrary({ reportOnSources, applyStyles });

export type StylesWorker = typeof api;

expose(api);
