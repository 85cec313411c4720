import type { Pair } from '../../model/pair';
import type { Band } from '../lattice/banded';
import type { Group } from '../lattice/lattice';

/** Sentences enough to be found again in a long text by their lengths alone. */
const PASSAGE = 100;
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

/** As `bandAround`, within `near` of landmarks that keep step, and `far` where one text gains on the other or one is missing. */
export function bandAlong(landmarks: readonly Group[], [n, m]: Pair<number>, near: number, far: number): Band {
  const [narrow, wide] = [near, far].map((reach) => bandAround(landmarks, [n, m], reach));
  const [low, high] = [Int32Array.from(narrow.low), Int32Array.from(narrow.high)];
  const corners = [[0, 0], ...landmarks.map(([a, b]) => [a[0], b[0]]), [n, m]];
  corners.slice(1).forEach(([i, j], at) => {
    const [down, across] = [i - corners[at][0], j - corners[at][1]];
    if (Math.abs(down - across) < near / 2 && down < far) return;
    for (let row = Math.max(0, i - down - near); row <= Math.min(n, i + near); row++)
      [low[row], high[row]] = [wide.low[row], wide.high[row]];
  });
  // Neither bound may fall.
  for (let row = n; row > 0; row--) low[row - 1] = Math.min(low[row - 1], low[row]);
  for (let row = 0; row < n; row++) high[row + 1] = Math.max(high[row + 1], high[row]);
  return { low, high };
}

export const wholeBand = ([n, m]: Pair<number>): Band => ({
  low: new Int32Array(n + 1),
  high: new Int32Array(n + 1).fill(m),
});

/** The places of `count` passages of `length` sentences, spread evenly over a text. All of it, if it is no longer. */
export function samplePassages(size: number, count: number, length = PASSAGE): number[] {
  if (size <= count * length) return Array.from({ length: size }, (_, at) => at);
  return Array.from({ length: count * length }, (_, at) => {
    const middle = ((Math.floor(at / length) + 0.5) * size) / count;
    return Math.floor(middle - length / 2) + (at % length);
  });
}
