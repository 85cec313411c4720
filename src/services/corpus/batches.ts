import type { OnProgress } from '../../base/progress';
import { batchOf, languagePairOf, oriented, type Batch } from '../../corpus/batch';
import { nothingLeftOut, type EpisodePairs, type PairOptions } from '../../corpus/pairs';
import type { Part } from '../../importing/tables/parts';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';

/** The episodes in these two languages, in library order. */
export const idsIn = async (library: Library, languages: Pair<string>): Promise<string[]> =>
  (await listEpisodes(library))
    .filter((one) => languagePairOf(one.languages) === languagePairOf(languages))
    .map(({ id }) => id);

/** These episodes' pairs, with their sides in the order of `languages`. */
export async function* batchesOf(
  library: Library,
  ids: readonly string[],
  languages: Pair<string>,
  options: PairOptions,
  onProgress?: OnProgress,
): AsyncGenerator<Batch> {
  let done = 0;
  for await (const episode of readEpisodes(library, ids)) {
    yield oriented(batchOf(episode, options), languages);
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
