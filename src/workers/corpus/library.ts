import { batchOf, languagePairOf, oriented, type Batch } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import type { Report } from '../../model/progress';
import { listSummaries, readEpisodes } from '../../storage/episodes';

/** The pairs of every episode in these two languages, in library order, with their sides in this order. */
export async function* libraryBatches(
  languages: Pair<string>,
  options: { doubtful?: boolean },
  report?: Report,
): AsyncGenerator<Batch> {
  const pair = languagePairOf(languages);
  const ids = (await listSummaries()).filter((one) => languagePairOf(one.languages) === pair).map(({ id }) => id);
  let done = 0;
  for await (const episode of readEpisodes(ids)) {
    yield oriented(batchOf(episode, options), languages);
    report?.(++done, ids.length);
  }
}
