import type { OnProgress } from '../../base/progress';
import { batchOf, languagePairOf, oriented, type Batch } from '../../corpus/batch';
import { nothingLeftOut, type EpisodePairs, type PairOptions } from '../../corpus/pairs';
import type { Part } from '../../importing/tables/parts';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import { findSentences, packSentences, unpackSentences } from '../../sentences';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';
import { readWithScan } from '../library/scan';

/** The episodes in these two languages, in library order. */
export const idsIn = async (library: Library, languages: Pair<string>): Promise<string[]> =>
  (await listEpisodes(library))
    .filter((one) => languagePairOf(one.languages) === languagePairOf(languages))
    .map(({ id }) => id);

/** Episodes, each with the way to get its pairs. Sentences take longest to find, so they are cached. */
export async function* readBatches(
  library: Library,
  ids: readonly string[],
  options: PairOptions = {},
): AsyncGenerator<[Episode, () => Batch]> {
  const find = (episode: Episode): Uint32Array => packSentences(findSentences(episode));
  for await (const [episode, found] of readWithScan(library, 'sentences', ids, find)) {
    // Rows may have been added or merged since the cache was read.
    const isCached = (): boolean => options.unit !== 'row' && found().length === episode.rows.length;
    yield [episode, () => batchOf(episode, options, isCached() ? unpackSentences(found()) : undefined)];
  }
}

/** These episodes' pairs, with their sides in the order of `languages`. */
export async function* batchesOf(
  library: Library,
  ids: readonly string[],
  languages: Pair<string>,
  options: PairOptions,
  onProgress?: OnProgress,
): AsyncGenerator<Batch> {
  let done = 0;
  for await (const [, batch] of readBatches(library, ids, options)) {
    yield oriented(batch(), languages);
    onProgress?.(++done, ids.length);
  }
}

export function pairsOfPart({ places, texts: [left, right], songs }: Part): EpisodePairs {
  const pairs = places
    .map((row, at) => ({
      texts: [left[at], right[at]] as const,
      row,
      ...(songs?.has(row) && { kind: 'lyric' as const }),
    }))
    .filter(({ texts }) => texts[0] && texts[1]);
  return { pairs, leftOut: { ...nothingLeftOut(), unpaired: places.length - pairs.length } };
}
