// The scores of a corpus's pairs: Awase's own, or someone else's in their place.
import { shared, type Threads } from '../base/pool';
import type { TextPair } from '../formats/training/lines';
import type { Learned, Teacher } from '../learning';
import type { Pair } from '../model/pair';
import { contextsOf, loadScoring, scorePairs, type Context, type Score } from '../score';
import { joinSides, splitSides, workAhead } from './ahead';
import { isTable, type Batch } from './batch';

/** What scoring can draw on. */
export interface Helpers {
  readonly threads?: Threads;
  readonly teacher?: Pick<Teacher, 'given'>;
}

export const scoreTasks = {
  async scoreSides(
    languages: Pair<string>,
    sides: Pair<string>,
    contexts?: readonly Context[],
    known?: Learned,
  ): Promise<Score[]> {
    await loadScoring(languages);
    return scorePairs(languages, splitSides(sides), contexts, known);
  },
};

/** Of what a reviewer wrote to say exactly what the other side says. */
export const PERFECT: Score = { score: 1 };

export interface ScoredBatch {
  readonly batch: Batch;
  /** One for each of its pairs, as they were read. */
  readonly scores: readonly Score[];
}

export async function contextsIn(batch: Batch, pairs: readonly TextPair[]): Promise<Context[] | undefined> {
  if (isTable(batch)) return undefined;
  await loadScoring(batch.languages);
  return contextsOf(batch.episode!, pairs);
}

export const scoreAhead = (batches: AsyncIterable<Batch>, { threads, teacher }: Helpers): AsyncGenerator<ScoredBatch> =>
  workAhead(scoreTasks, batches, threads, async (batch, poolFor) => {
    const { languages, pairs } = batch;
    const [sides, contexts] = [joinSides(pairs.map(({ texts }) => texts)), await contextsIn(batch, pairs)];
    const known = shared(await teacher?.given(languages));
    return { batch, scores: await poolFor(pairs.length).run('scoreSides', languages, sides, contexts, known) };
  });
