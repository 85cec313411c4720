// The check of meaning takes half of a build's time, so a large build runs it on other threads, ahead of the rest.
import { inOrder, Pool, type Threads } from '../../base/pool';
import { loadMeaning, meaningFor } from '../../meaning';
import { bySide, type Pair } from '../../model/pair';
import type { Batch } from '../batch';
import { UNRELATED } from '../checks';

/** Fewer pairs are checked before a thread has started. */
const WORTH_THREADS = 20_000;
/** More would only wait for the build's own thread, which needs a core too. */
const MOST_THREADS = 2;

export const corpusTasks = {
  /** The sides come as one text each, a line a pair, which is copied far faster than many small ones. */
  async flagUnrelated(languages: Pair<string>, sides: Pair<string>): Promise<Uint8Array> {
    await loadMeaning(languages);
    const meaning = meaningFor(languages)!;
    const [left, right] = sides.map((side) => side.split('\n'));
    return Uint8Array.from(left, (text, at) => Number(meaning.isUnrelated([text, right[at]], UNRELATED)));
  },
};

export interface CheckedBatch {
  readonly batch: Batch;
  /** For each pair as it was read, if another thread has checked them. */
  readonly unrelated?: Uint8Array;
}

export async function* checkAhead(batches: AsyncIterable<Batch>, threads?: Threads): AsyncGenerator<CheckedBatch> {
  const count = Math.min(MOST_THREADS, (threads?.count ?? 1) - 1);
  const pool = new Pool(async () => corpusTasks, threads && { ...threads, count });
  let read = 0;
  async function check(batch: Batch): Promise<CheckedBatch> {
    const { languages, pairs } = batch;
    await loadMeaning(languages);
    read += pairs.length;
    if (!count || read < WORTH_THREADS || !meaningFor(languages)) return { batch };
    pool.spread();
    const sides = bySide((side) => pairs.map(({ texts }) => texts[side]).join('\n'));
    return { batch, unrelated: await pool.run('flagUnrelated', languages, sides) };
  }
  try {
    yield* inOrder(pool, batches, check);
  } finally {
    pool.stop();
  }
}
