import { batchOf, oriented } from '../corpus/batch';
import { WordCorpus } from '../corpus/lexicon';
import { dictionaryKey, surest, type Dictionary } from '../corpus/lexicon/dictionary';
import { extendGlossary } from '../corpus/lexicon/glossary';
import type { Pair } from '../model/pair';
import type { Report } from '../model/progress';
import { writeCache } from '../storage/cache';
import { readEpisodes } from '../storage/episodes';
import { writeLearned } from '../storage/translations';
import { expose, throttled } from './expose';

/** Reading and cutting into words takes about this share of the time. */
const READING = 0.6;

async function read(languages: Pair<string>, ids: readonly string[], report: Report) {
  const corpus = new WordCorpus(languages);
  const episodes: string[] = [];
  const episodeOfPair: number[] = [];
  for await (const episode of readEpisodes(ids)) {
    for (const { texts } of oriented(batchOf(episode, {}), languages).pairs) {
      corpus.add(texts);
      episodeOfPair.push(episodes.length);
    }
    report((READING * episodes.push(episode.id)) / ids.length, 1);
  }
  const linking: Report = (done, total) => report(READING + ((1 - READING) * done) / total, 1);
  return { corpus, episodes, episodeOfPair, linking };
}

const api = {
  async build(languages: Pair<string>, ids: readonly string[], leastCount: number, report: Report): Promise<void> {
    const { corpus, episodes, episodeOfPair, linking } = await read(languages, ids, throttled(report));
    const entries = corpus
      .entries(leastCount, linking)
      .map((entry) => ({ ...entry, seen: [...new Set(entry.seen.map((pair) => episodeOfPair[pair]))] }));
    await writeLearned(languages, surest(entries));
    await writeCache(dictionaryKey(languages), {
      languages,
      entries,
      episodes,
      pairs: corpus.size,
      leastCount,
    } satisfies Dictionary);
  },

  async links(languages: Pair<string>, ids: readonly string[], report: Report): Promise<Blob> {
    const { corpus, linking } = await read(languages, ids, throttled(report));
    return new Blob(Array.from(corpus.pharaoh(linking), (lines) => new Blob([lines])));
  },

  extendGlossary,
};

export type LexiconWorker = typeof api;

expose(api);
