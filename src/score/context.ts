// What an episode knows of a pair beyond its text. It is plain data, so that another thread can do the scoring.
import type { Joinable } from '../sentences';

export interface Context {
  /** That the rows are rightly paired. */
  readonly confidence: number;
}

/** A pair's first row, and all of them if it has several. */
export interface PairRows {
  readonly row: number;
  readonly rows?: readonly number[];
}

export function contextsOf(episode: Joinable, pairs: readonly PairRows[]): Context[] {
  return pairs.map(({ row, rows = [row] }) => ({
    confidence: rows.reduce((product, index) => {
      const { state } = episode.rows[index];
      return state.is === 'suggested' ? product * state.confidence : product;
    }, 1),
  }));
}
