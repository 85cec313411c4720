// The lattice for two sequences that keep their order. Node (i, j) means that i items of side 0 and j of side 1 are used.
import type { Pair } from '../../model/pair';
import type { Lattice } from './lattice';

/** For each i from 0 to side 0's length, the least and greatest j. Neither falls, and neighbouring ranges meet. */
export interface Band {
  readonly low: ArrayLike<number>;
  readonly high: ArrayLike<number>;
}

/** About the group of `a` items from `i` and `b` items from `j`. An unpaired item is asked about once, with -1 opposite. */
export interface Evidence {
  /** The sizes of pairs, such as [1, 2]. Unpaired items are always possible. */
  readonly shapes: readonly Pair<number>[];
  /** A cheap test that spares the network a hopeless pair. */
  admits?(i: number, j: number, a: number, b: number): boolean;
  describe(i: number, j: number, a: number, b: number, features: Float32Array): void;
}

const run = (first: number, length: number): number[] => Array.from({ length }, (_, step) => first + step);

export function bandedLattice({ low, high }: Band, evidence: Evidence): Lattice {
  const { shapes } = evidence;
  const n = low.length - 1;
  const m = high[n];
  const firstNode = new Int32Array(n + 2);
  for (let i = 0; i <= n; i++) firstNode[i + 1] = firstNode[i] + high[i] - low[i] + 1;
  const nodes = firstNode[n + 1];
  const nodeAt = (i: number, j: number) => (i <= n && j >= low[i] && j <= high[i] ? firstNode[i] + j - low[i] : -1);

  const [from, to, group] = [0, 0, 0].map(() => new Int32Array(nodes * (shapes.length + 2)));
  // Groups are numbered: side 0's unpaired items, side 1's, then the pairs, each of which is kept as i, j and shape.
  const pairs = new Int32Array(nodes * shapes.length * 3);
  let [edges, pairCount] = [0, 0];
  function link(start: number, end: number, id: number): void {
    if (end < 0) return;
    from[edges] = start;
    to[edges] = end;
    group[edges++] = id;
  }
  for (let i = 0; i <= n; i++) {
    for (let j = low[i]; j <= high[i]; j++) {
      const start = nodeAt(i, j);
      link(start, nodeAt(i + 1, j), i);
      link(start, nodeAt(i, j + 1), n + j);
      for (let shape = 0; shape < shapes.length; shape++) {
        const a = shapes[shape][0];
        const b = shapes[shape][1];
        const end = nodeAt(i + a, j + b);
        if (end < 0 || evidence.admits?.(i, j, a, b) === false) continue;
        pairs[pairCount * 3] = i;
        pairs[pairCount * 3 + 1] = j;
        pairs[pairCount * 3 + 2] = shape;
        link(start, end, n + m + pairCount++);
      }
    }
  }

  type Visit<T> = (i: number, j: number, a: number, b: number, features: Float32Array) => T;
  function visit<T>(id: number, take: Visit<T>, features: Float32Array): T {
    if (id < n) return take(id, -1, 1, 0, features);
    if (id < n + m) return take(-1, id - n, 0, 1, features);
    const at = (id - n - m) * 3;
    const shape = shapes[pairs[at + 2]];
    return take(pairs[at], pairs[at + 1], shape[0], shape[1], features);
  }
  const [describe, none] = [evidence.describe.bind(evidence), new Float32Array()];
  return {
    nodes,
    from: from.subarray(0, edges),
    to: to.subarray(0, edges),
    group: group.subarray(0, edges),
    groups: n + m + pairCount,
    itemsOf: (id) => visit(id, (i, j, a, b) => [run(i, a), run(j, b)] as const, none),
    describe: (id, features) => visit(id, describe, features),
  };
}
