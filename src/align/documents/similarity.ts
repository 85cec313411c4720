import type { Pair } from '../../model/pair';

export interface Similarity {
  readonly pair: Pair<number>;
  /** From 0 to 1. */
  readonly score: number;
}

/** Documents at least this alike are paired unless the user says otherwise. */
export const SIMILAR = 0.3;

export const mostAlikeFirst = (a: Similarity, b: Similarity): number => b.score - a.score;
