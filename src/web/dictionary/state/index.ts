import { create } from 'zustand';
import type { DictionaryEntry } from '../../../align/words/entries';
import { dictionaryKey, type Dictionary } from '../../../dictionary/dictionary';
import type { Pair } from '../../../model/pair';
import { findConcordance, type ConcordanceLine } from '../../../services/dictionary/concordance';
import { readGlossary, writeGlossary, type Translations } from '../../../services/dictionary/translations';
import { readCache } from '../../../services/library/cache';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { callWorker, createJob, type JobControl } from '../../kit/jobs';
import { t } from '../../kit/locale';
import { save } from '../../kit/saving';
import { messages } from '../messages';

/** A build takes minutes in a large library, so it goes on while other screens are used. */
export const building = createJob(messages.aligning);

/** What the screen was showing, so that Back from an episode returns to it. */
export const useBrowsing = create<{ languages?: string; query: string; openEntries: readonly string[] }>(() => ({
  query: '',
  openEntries: [],
}));

export const buildDictionary = (
  languages: Pair<string>,
  ids: readonly string[],
  leastCount: number,
  control: JobControl,
): Promise<void> =>
  callWorker('dictionary', (api, onProgress) => api.buildDictionary(languages, ids, leastCount, onProgress), control);

export const wordLinks = (languages: Pair<string>, ids: readonly string[], control: JobControl): Promise<Blob> =>
  callWorker('dictionary', (api, onProgress) => api.writeWordLinks(languages, ids, onProgress), control);

/** Undefined while loading, and null until one is built. */
export const useDictionary = ([first, second]: Pair<string>): Dictionary | null | undefined =>
  useLibrary(
    async (library) => (await readCache<Dictionary>(library, dictionaryKey([first, second]))) ?? null,
    [first, second],
  );

export const useGlossary = ([first, second]: Pair<string>): Translations | undefined =>
  useLibrary((library) => readGlossary(library, [first, second]), [first, second]);

export const setGlossary = (languages: Pair<string>, glossary: Translations): void =>
  save(() => writeGlossary(library, languages, glossary));

const GRADING = { en: 'Dictionary grading', zh: '词典评分', ja: '辞書の評価' };

/** Gives the new review round's id. */
export const startGrading = (dictionary: Dictionary, control: JobControl): Promise<string> =>
  callWorker('dictionary', (api, onProgress) => api.drawFromDictionary(dictionary, t(GRADING), onProgress), control);

export const fetchConcordance = (
  dictionary: Dictionary,
  entry: DictionaryEntry,
  most: number,
): Promise<ConcordanceLine[]> => findConcordance(library, dictionary, entry, most);
