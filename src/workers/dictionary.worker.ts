import { buildDictionary, writeWordLinks } from '../services/dictionary/build';
import { drawFromDictionary } from '../services/review/dictionary';
import { expose, onLibrary } from './expose';

const api = onLibrary({ buildDictionary, writeWordLinks, drawFromDictionary });

export type DictionaryWorker = typeof api;

expose(api);
