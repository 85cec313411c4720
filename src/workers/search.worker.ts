// Apart from the other corpus jobs, so that it starts at once.
import { searchPairs } from '../services/corpus/search';
import { expose, onLibrary } from './expose';

const api = onLibrary({ searchPairs });

export type SearchWorker = typeof api;

expose(api);
