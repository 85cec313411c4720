// A large corpus is worked on by other threads, ahead of its reader.
import { inOrder, Pool, type Tasks, type Threads } from '../base/pool';
import { bySide, type Pair } from '../model/pair';

/** Fewer pairs are done before a thread has started. */
const WORTH_THREADS = 20_000;
/** More would only wait for the caller's own thread. */
const MOST_THREADS = 4;

/** The results of `work` in order. It asks `poolFor` the pool, and says how many pairs it has for it. */
export async function* workAhead<Own extends Tasks, Item, Result>(
  tasks: Own,
  items: AsyncIterable<Item>,
  threads: Threads | undefined,
  work: (item: Item, poolFor: (pairs: number) => Pool<Own>) => Promise<Result>,
): AsyncGenerator<Result> {
  const count = Math.min(MOST_THREADS, threads?.count ?? 1);
  const pool = new Pool(async () => tasks, threads && { ...threads, count });
  let asked = 0;
  function poolFor(pairs: number): Pool<Own> {
    asked += pairs;
    if (count > 1 && asked >= WORTH_THREADS) pool.spread();
    return pool;
  }
  try {
    yield* inOrder(pool, items, (item) => work(item, poolFor));
  } finally {
    pool.stop();
  }
}

/** Each side as one text, a line a pair, which is copied to a thread far faster than many small ones. */
export const joinSides = (pairs: readonly Pair<string>[]): Pair<string> =>
  bySide((side) => pairs.map((texts) => texts[side]).join('\n'));

export function splitSides(sides: Pair<string>): Pair<string>[] {
  const [left, right] = sides.map((side) => (side ? side.split('\n') : []));
  return left.map((text, at) => [text, right[at]]);
}
