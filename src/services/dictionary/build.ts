import { portion, type OnProgress } from '../../base/progress';
import { Lexicon, WordLinks } from '../../dictionary';
import { dictionaryKey, type Dictionary } from '../../dictionary/dictionary';
import type { Pair } from '../../model/pair';
import { batchesOf } from '../corpus/batches';
import type { Library } from '../library';
import { writeCache } from '../library/cache';

/** Reading and cutting into words takes about this share of the time. */
const READING = 0.6;

/** Adds each pair, with its episode's place in `ids`. Returns what reports the progress of the rest. */
async function fill(
  library: Library,
  corpus: Lexicon | WordLinks,
  languages: Pair<string>,
  ids: readonly string[],
  onProgress: OnProgress,
) {
  const places = new Map(ids.map((id, place) => [id, place]));
  for await (const { id, pairs } of batchesOf(library, ids, languages, {}, portion(onProgress, 0, READING)))
    corpus.add(pairs, places.get(id!));
  return portion(onProgress, READING, 1);
}

export async function buildDictionary(
  library: Library,
  languages: Pair<string>,
  ids: readonly string[],
  leastCount: number,
  onProgress: OnProgress,
): Promise<void> {
  const lexicon = new Lexicon(languages);
  const entries = lexicon.entries(leastCount, await fill(library, lexicon, languages, ids, onProgress));
  const dictionary: Dictionary = { languages, entries, episodes: ids, pairs: lexicon.size, leastCount };
  await writeCache(library, dictionaryKey(languages), dictionary);
}

export async function writeWordLinks(
  library: Library,
  languages: Pair<string>,
  ids: readonly string[],
  onProgress: OnProgress,
): Promise<Blob> {
  const links = new WordLinks(languages);
  const linking = await fill(library, links, languages, ids, onProgress);
  return new Blob(Array.from(links.pharaoh(linking), (lines) => new Blob([lines])));
}
