import { buildDictionary, writeWordLinks } from '../services/dictionary/build';
import { extendGlossary } from '../services/dictionary/glossary';
import { drawFromDictionary } from '../services/review/dictionary';
import { expose, onLibrary } from './expose';

const api = { ...onLibrary({ buildDictionary, writeWordLinks, drawFromDictionary }), extendGlossary };

export type DictionaryWorker = typeof api;

expose(api);
