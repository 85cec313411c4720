import { Lexicon, WordLinks } from '../corpus/lexicon';
import { dictionaryKey, surest, type Dictionary } from '../corpus/lexicon/dictionary';
import { extendGlossary } from '../corpus/lexicon/glossary';
import type { Pair } from '../model/pair';
import { portion, type Report } from '../model/progress';
import { writeCache } from '../storage/cache';
import { writeLearned } from '../storage/translations';
import { batchesOf } from './corpus/library';
import { expose, throttled } from './expose';

/** Reading and cutting into words takes about this share of the time. */
const READING = 0.6;

/** Adds each pair, with its episode's place in `ids`. Returns what reports the progress of the rest. */
async function fill(corpus: Lexicon | WordLinks, languages: Pair<string>, ids: readonly string[], report: Report) {
  const places = new Map(ids.map((id, place) => [id, place]));
  for await (const { id, pairs } of batchesOf(ids, languages, {}, portion(report, 0, READING)))
    corpus.add(pairs, places.get(id!));
  return portion(report, READING, 1);
}

const api = {
  async build(languages: Pair<string>, ids: readonly string[], leastCount: number, report: Report): Promise<void> {
    const lexicon = new Lexicon(languages);
    const entries = lexicon.entries(leastCount, await fill(lexicon, languages, ids, throttled(report)));
    const dictionary: Dictionary = { languages, entries, episodes: ids, pairs: lexicon.size, leastCount };
    await writeLearned('dictionary', languages, surest(entries));
    await writeCache(dictionaryKey(languages), dictionary);
  },

  async links(languages: Pair<string>, ids: readonly string[], report: Report): Promise<Blob> {
    const links = new WordLinks(languages);
    const linking = await fill(links, languages, ids, throttled(report));
    return new Blob(Array.from(links.pharaoh(linking), (lines) => new Blob([lines])));
  },

  extendGlossary,
};

export type LexiconWorker = typeof api;

expose(api);
