// Every way to divide two texts into groups, as paths through one graph. What the groups are made of, and the
// evidence for them, is the caller's business: timed tracks and plain text share the search and the training.
import type { Pair } from '../../model/pair';

/** Indexes into each side, rising. One side is empty where an item has no counterpart. */
export type Group = Pair<readonly number[]>;

/** Paths run from node 0 to the last node. An edge is listed after every edge that leads to its start. */
export interface Graph {
  readonly nodes: number;
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The group that each edge stands for. Several edges may share one, which is then scored once. */
  readonly group: Int32Array;
  /** What each edge costs besides its group's score. */
  readonly penalty?: Float32Array;
}

export interface Lattice extends Graph {
  readonly groups: number;
  itemsOf(group: number): Group;
  /** Writes the group's evidence over zeros, each figure within about ±3. */
  describe(group: number, features: Float32Array): void;
}

export const isPair = (group: Group): boolean => group[0].length > 0 && group[1].length > 0;
