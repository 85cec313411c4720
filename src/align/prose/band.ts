import type { Pair } from '../../model/pair';
import type { Band } from '../lattice/banded';
import type { Group } from '../lattice/lattice';

/** The guide looks at about this many pairs of sentences at most, which covers two texts of 6,000 whole. */
const MOST_CELLS = 4e7;
const LEAST_REACH = 500;
/** Between two pairs, every way is kept open if either side has at most this many sentences there. */
const SMALL_GAP = 12;

/** The nodes within `reach` sentences of an alignment. Across a wide gap, it is taken to run straight. */
export function bandAround(pairs: readonly Group[], [n, m]: Pair<number>, reach: number): Band {
  const [low, high] = [new Int32Array(n + 1).fill(m), new Int32Array(n + 1)];
  const corners = [
    ...pairs.flatMap(([a, b]) => [
      [a[0], b[0]],
      [a[0] + a.length, b[0] + b.length],
    ]),
    [n, m],
  ];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of corners) {
    const whole = Math.min(nextI - i, nextJ - j) <= SMALL_GAP;
    const slope = (nextJ - j) / (nextI - i);
    for (let row = i; row <= nextI; row++) {
      low[row] = Math.min(low[row], whole ? j : Math.max(j, Math.floor(j + (row - i - 1) * slope)));
      high[row] = Math.max(high[row], whole ? nextJ : Math.min(nextJ, Math.ceil(j + (row - i + 1) * slope)));
    }
    [i, j] = [nextI, nextJ];
  }
  // Half of the reach is taken along each side.
  const [down, across] = [reach >> 1, reach - (reach >> 1)];
  return {
    low: low.map((_, row) => Math.max(0, low[Math.max(0, row - down)] - across)),
    high: high.map((_, row) => Math.min(m, high[Math.min(n, row + down)] + across)),
  };
}

/** All of two texts or, where they are long, as much about their diagonal as their difference in length may call for. */
export function widestBand([n, m]: Pair<number>): Band {
  const reach = Math.max(LEAST_REACH, MOST_CELLS / (n + 1) / 2);
  return bandAround(
    [],
    [n, m],
    n * m <= MOST_CELLS ? 2 * Math.max(n, m) : Math.round(reach + Math.min(reach, Math.abs(n - m))),
  );
}
