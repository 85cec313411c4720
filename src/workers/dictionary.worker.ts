import { portion, type OnProgress } from '../base/progress';
import { Lexicon, WordLinks } from '../dictionary';
import { dictionaryKey, surest, type Dictionary } from '../dictionary/dictionary';
import { extendGlossary } from '../dictionary/glossary';
import type { Pair } from '../model/pair';
import { batchesOf } from '../services/corpus/batches';
import { writeLearned } from '../services/dictionary/translations';
import { writeCache } from '../storage/cache';
import { expose, throttled } from './expose';

/** Reading and cutting into words takes about this share of the time. */
const READING = 0.6;

/** Adds each pair, with its episode's place in `ids`. Returns what reports the progress of the rest. */
async function fill(
  corpus: Lexicon | WordLinks,
  languages: Pair<string>,
  ids: readonly string[],
  onProgress: OnProgress,
) {
  const places = new Map(ids.map((id, place) => [id, place]));
  for await (const { id, pairs } of batchesOf(ids, languages, {}, portion(onProgress, 0, READING)))
    corpus.add(pairs, places.get(id!));
  return portion(onProgress, READING, 1);
}

const api = {
  async build(
    languages: Pair<string>,
    ids: readonly string[],
    leastCount: number,
    onProgress: OnProgress,
  ): Promise<void> {
    const lexicon = new Lexicon(languages);
    const entries = lexicon.entries(leastCount, await fill(lexicon, languages, ids, throttled(onProgress)));
    const dictionary: Dictionary = { languages, entries, episodes: ids, pairs: lexicon.size, leastCount };
    await writeLearned('dictionary', languages, surest(entries));
    await writeCache(dictionaryKey(languages), dictionary);
  },

  async links(languages: Pair<string>, ids: readonly string[], onProgress: OnProgress): Promise<Blob> {
    const links = new WordLinks(languages);
    const linking = await fill(links, languages, ids, throttled(onProgress));
    return new Blob(Array.from(links.pharaoh(linking), (lines) => new Blob([lines])));
  },

  extendGlossary,
};

export type LexiconWorker = typeof api;

expose(api);
