// What a library teaches: what it was given, and the best of its pairs. See docs/learning.md.
import { digest } from '../../base/hash';
import { languagePairOf } from '../../corpus/batch';
import { learnFrom, type Learned, type Lessons } from '../../learning';
import type { Pair } from '../../model/pair';
import { pairCount } from '../../model/summary';
import { batchesOf } from '../corpus/batches';
import type { Library, Listing } from '../library';
import { writeCache } from '../library/cache';
import { listEpisodes } from '../library/listings';
import { readGiven } from './given';
import { learnedKey, readKept, type Kept } from './kept';
import { Sample } from './sample';

/** Those that people worked on last, and then the rest in library order. */
const bestFirst = (a: Listing, b: Listing): number => (b.workedAt ?? 0) - (a.workedAt ?? 0);

async function teachersIn(library: Library, languages: Pair<string>): Promise<Listing[]> {
  const listings = await listEpisodes(library);
  return listings
    .filter((one) => languagePairOf(one.languages) === languagePairOf(languages) && pairCount(one))
    .sort(bestFirst);
}

async function lessonsIn(library: Library, languages: Pair<string>): Promise<Lessons> {
  const ids = (await teachersIn(library, languages)).map(({ id }) => id);
  const sample = new Sample();
  for await (const { pairs } of batchesOf(library, ids, languages, {})) {
    sample.add(pairs);
    if (sample.isFull) break;
  }
  return { pairs: sample.pairs };
}

/** It is kept, and learned again only once the library has changed. */
export async function learnFromLibrary(library: Library, languages: Pair<string>): Promise<Learned | undefined> {
  const revisions = (await teachersIn(library, languages)).map(({ id, revision }) => [id, revision]);
  const given = await readGiven(library, languages);
  const stamp = await digest(JSON.stringify([revisions, given]));
  const kept = await readKept(library, languages);
  if (kept?.stamp === stamp) return kept.learned;
  const learned = learnFrom(languages, [given, await lessonsIn(library, languages)]);
  await writeCache(library, learnedKey(languages), { stamp, learned } satisfies Kept);
  return learned;
}

/** For the page, which reads what is kept. */
export async function relearn(library: Library, languages: Pair<string>): Promise<void> {
  await learnFromLibrary(library, languages);
}
