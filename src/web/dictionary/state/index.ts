import type { Remote } from 'comlink';
import { useLiveQuery } from 'dexie-react-hooks';
import type { DictionaryEntry } from '../../../align/words/entries';
import type { Translations } from '../../../align/words/known';
import type { OnProgress } from '../../../base/progress';
import { dictionaryKey, examplesIn, type Dictionary, type Example } from '../../../dictionary/dictionary';
import type { Episode } from '../../../model/episode';
import type { Pair } from '../../../model/pair';
import { sampleOf } from '../../../review/drawing/sample';
import { readGlossary, writeGlossary } from '../../../services/dictionary/translations';
import { readCache } from '../../../storage/cache';
import { findEpisode, noteDamage } from '../../../storage/episodes';
import type { LexiconWorker } from '../../../workers/dictionary.worker';
import { createJob, runJob, type JobControl } from '../../kit/jobs';
import { startDictionaryRound } from '../../review/state/start';
import { save } from '../../saving/state/queue';

/** A build takes minutes in a large library, so it goes on while other screens are used. */
export const building = createJob();

const inWorker = <Result>(
  call: (api: Remote<LexiconWorker>, onProgress: OnProgress) => Promise<Result>,
  control: JobControl,
): Promise<Result> =>
  runJob(
    new Worker(new URL('../../../workers/dictionary.worker.ts', import.meta.url), { type: 'module' }),
    call,
    control,
  );

export const buildDictionary = (
  languages: Pair<string>,
  ids: readonly string[],
  leastCount: number,
  control: JobControl,
): Promise<void> => inWorker((api, onProgress) => api.build(languages, ids, leastCount, onProgress), control);

export const wordLinks = (languages: Pair<string>, ids: readonly string[], control: JobControl): Promise<Blob> =>
  inWorker((api, onProgress) => api.links(languages, ids, onProgress), control);

/** Undefined while loading, and null until one is built. */
export const useDictionary = ([first, second]: Pair<string>): Dictionary | null | undefined =>
  useLiveQuery(async () => (await readCache<Dictionary>(dictionaryKey([first, second]))) ?? null, [first, second]);

export const useGlossary = ([first, second]: Pair<string>): Translations | undefined =>
  useLiveQuery(() => readGlossary([first, second]), [first, second]);

export const setGlossary = (languages: Pair<string>, glossary: Translations): void =>
  save(() => writeGlossary(languages, glossary));

/** Adds a file's terms, and says how many were new. */
export async function loadGlossary(languages: Pair<string>, file: File, control: JobControl): Promise<number> {
  const held = await readGlossary(languages);
  const glossary = await inWorker(
    (api) => api.extendGlossary(held, { path: file.name, blob: file }, languages),
    control,
  );
  setGlossary(languages, glossary);
  return glossary.length - held.length;
}

export interface ConcordanceLine extends Example {
  readonly episode: Pick<Episode, 'id' | 'series' | 'name'>;
}

/** Up to `most` different pairs that hold an entry, as the library has them now. */
export async function findConcordance(
  { episodes, languages }: Dictionary,
  { words, seen }: DictionaryEntry,
  most: number,
): Promise<ConcordanceLine[]> {
  const found = new Map<string, ConcordanceLine>();
  for (const id of seen.map((at) => episodes[at])) {
    const episode = await findEpisode(id).catch((error) => noteDamage(id, error));
    if (!episode) continue;
    const { series, name } = episode;
    for (const example of examplesIn(episode, words, languages)) {
      const key = example.texts.join('\t');
      if (!found.has(key)) found.set(key, { ...example, episode: { id, series, name } });
    }
    if (found.size >= most) break;
  }
  return [...found.values()].slice(0, most);
}

const GRADED = { entries: 200, examples: 3 };

/** Makes a review round of a random sample of the entries, and gives its id. */
export async function startGrading(
  dictionary: Dictionary,
  { signal, onProgress }: Required<JobControl>,
): Promise<string> {
  const seed = Math.floor(Math.random() * 1e6);
  const sample = sampleOf(dictionary.entries, GRADED.entries, seed);
  const entries = [];
  for (const entry of sample) {
    const sightings = await findConcordance(dictionary, entry, GRADED.examples);
    signal.throwIfAborted();
    onProgress(entries.push({ words: entry.words, examples: sightings.map(({ texts }) => texts) }), sample.length);
  }
  return startDictionaryRound({
    languages: dictionary.languages,
    entries,
    population: dictionary.entries.length,
    seed,
  });
}
