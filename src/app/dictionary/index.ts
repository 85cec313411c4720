import type { Remote } from 'comlink';
import { useLiveQuery } from 'dexie-react-hooks';
import type { Entry } from '../../align/words/entries';
import type { Translations } from '../../align/words/known';
import { dictionaryKey, examplesIn, type Dictionary, type Example } from '../../corpus/lexicon/dictionary';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import type { Report } from '../../model/progress';
import { sampleOf } from '../../review/drawing/sample';
import { readCache } from '../../storage/cache';
import { findEpisode, noteDamage } from '../../storage/episodes';
import { readGlossary, writeGlossary } from '../../storage/translations';
import type { LexiconWorker } from '../../workers/lexicon.worker';
import { createJob, runJob, type JobControl } from '../jobs';
import { startDictionaryRound } from '../review/start';
import { save } from '../saving';

/** A build takes minutes in a large library, so it goes on while other screens are used. */
export const building = createJob();

const inWorker = <Result>(
  call: (api: Remote<LexiconWorker>, report: Report) => Promise<Result>,
  control: JobControl,
): Promise<Result> =>
  runJob(new Worker(new URL('../../workers/lexicon.worker.ts', import.meta.url), { type: 'module' }), call, control);

export const buildDictionary = (
  languages: Pair<string>,
  ids: readonly string[],
  leastCount: number,
  control: JobControl,
): Promise<void> => inWorker((api, report) => api.build(languages, ids, leastCount, report), control);

export const wordLinks = (languages: Pair<string>, ids: readonly string[], control: JobControl): Promise<Blob> =>
  inWorker((api, report) => api.links(languages, ids, report), control);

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

export interface Sighting extends Example {
  readonly episode: Pick<Episode, 'id' | 'series' | 'name'>;
}

/** Up to `most` different pairs that hold an entry, as the library has them now. */
export async function sightingsOf(
  { episodes, languages }: Dictionary,
  { words, seen }: Entry,
  most: number,
): Promise<Sighting[]> {
  const found = new Map<string, Sighting>();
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
export async function startGrading(dictionary: Dictionary, { signal, report }: Required<JobControl>): Promise<string> {
  const seed = Math.floor(Math.random() * 1e6);
  const sample = sampleOf(dictionary.entries, GRADED.entries, seed);
  const entries = [];
  for (const entry of sample) {
    const sightings = await sightingsOf(dictionary, entry, GRADED.examples);
    signal.throwIfAborted();
    report(entries.push({ words: entry.words, examples: sightings.map(({ texts }) => texts) }), sample.length);
  }
  return startDictionaryRound({
    languages: dictionary.languages,
    entries,
    population: dictionary.entries.length,
    seed,
  });
}
