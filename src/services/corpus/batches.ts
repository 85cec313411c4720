import type { OnProgress } from '../../base/progress';
import { batchOf, languagePairOf, oriented, type Batch } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import { listEpisodes, readEpisodes } from '../../storage/episodes';

/** The episodes in these two languages, in library order. */
export const idsIn = async (languages: Pair<string>): Promise<string[]> =>
  (await listEpisodes())
    .filter((one) => languagePairOf(one.languages) === languagePairOf(languages))
    .map(({ id }) => id);

/** These episodes' pairs, with their sides in the order of `languages`. */
export async function* batchesOf(
  ids: readonly string[],
  languages: Pair<string>,
  options: { doubtful?: boolean },
  onProgress?: OnProgress,
): AsyncGenerator<Batch> {
  let done = 0;
  for await (const episode of readEpisodes(ids)) {
    yield oriented(batchOf(episode, options), languages);
    onProgress?.(++done, ids.length);
  }
}
