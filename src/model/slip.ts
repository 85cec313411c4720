import type { Pair } from './pair';

/** For each side, the row that a new row's cell comes from. One side has none where a cell is left over. */
export type CellSources = Pair<number | undefined>;

/** A passage of a table in which one column is out of step. `rows` stand in place of `count` rows from `at`. */
export interface Slip {
  readonly at: number;
  readonly count: number;
  readonly rows: readonly CellSources[];
}
