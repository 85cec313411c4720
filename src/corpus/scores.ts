// The scores of a corpus's pairs: Awase's own, or someone else's in their place.
import { inOrder, Pool, type Threads } from '../base/pool';
import { bySide, type Pair } from '../model/pair';
import { contextsOf, loadScoring, scorePairs, type Context, type Score } from '../score';
import { isTable, type Batch } from './batch';

/** Fewer pairs are scored before a thread has started. */
const WORTH_THREADS = 20_000;
/** More would only wait for the caller's own thread, which needs a core too. */
const MOST_THREADS = 4;

export const scoreTasks = {
  /** The sides come as one text each, a line a pair, which is copied far faster than many small ones. */
  async scoreSides(languages: Pair<string>, sides: Pair<string>, contexts?: readonly Context[]): Promise<Score[]> {
    await loadScoring(languages);
    const [left, right] = sides.map((side) => side.split('\n'));
    const pairs = left.map((text, at): Pair<string> => [text, right[at]]);
    return scorePairs(languages, pairs, contexts);
  },
};

export interface PairScore extends Score {
  /** Awase's own score, which is `score` unless someone else's has taken its place. */
  readonly own: number;
}

/** Of what a reviewer wrote to say exactly what the other side says. */
export const PERFECT: Score = { score: 1 };

export interface ScoredBatch {
  readonly batch: Batch;
  /** One for each of its pairs, as they were read. */
  readonly scores: readonly Score[];
  readonly contexts?: readonly Context[];
}

const contextsIn = (batch: Batch): Context[] | undefined =>
  isTable(batch) ? undefined : contextsOf(batch.episode!, batch.pairs);

/** Someone else's score comes with no reason. */
export const withGiven = ({ score, reason }: Score, given?: number): PairScore =>
  given === undefined ? { score, reason, own: score } : { score: given, own: score };

/** Scoring is much of the work, so a large corpus is scored on other threads, ahead of the reader. */
export async function* scoreAhead(batches: AsyncIterable<Batch>, threads?: Threads): AsyncGenerator<ScoredBatch> {
  const count = Math.min(MOST_THREADS, (threads?.count ?? 1) - 1);
  const pool = new Pool(async () => scoreTasks, threads && { ...threads, count });
  let read = 0;
  async function score(batch: Batch): Promise<ScoredBatch> {
    const { languages, pairs } = batch;
    await loadScoring(languages);
    if (!pairs.length) return { batch, scores: [] };
    read += pairs.length;
    if (count && read >= WORTH_THREADS) pool.spread();
    const contexts = contextsIn(batch);
    const sides = bySide((side) => pairs.map(({ texts }) => texts[side]).join('\n'));
    return { batch, contexts, scores: await pool.run('scoreSides', languages, sides, contexts) };
  }
  try {
    yield* inOrder(pool, batches, score);
  } finally {
    pool.stop();
  }
}

/** For making an earlier version's build again: it had no scores, so every pair is as good as any other. */
export async function* unscored(batches: AsyncIterable<Batch>): AsyncGenerator<ScoredBatch> {
  for await (const batch of batches) {
    await loadScoring(batch.languages);
    yield { batch, scores: batch.pairs.map(() => PERFECT) };
  }
}
