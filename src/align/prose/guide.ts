// Text has no clock to say where a sentence's translation lies. The guide finds out with a rough alignment over the
// whole of both texts, in which leaving out a long stretch costs little more than leaving out a short one.
import type { Pair } from '../../model/pair';
import type { Band } from '../lattice/banded';
import type { Group } from '../lattice/lattice';
import { Likeness } from './likeness';
import type { Passage } from './passage';
import type { AlignmentStats } from './stats';

/** Costs, in logarithms of odds: of a 1:2 pair, of one unpaired sentence, of starting an omission, and of each sentence in it. */
const [DOUBLE, UNPAIRED, OMISSION, OMITTED] = [1.7, 2.2, 11, 0.42];

/** How a node is reached. The first five are in step; `RESUME` ends an omission. */
const MOVES: readonly Pair<number>[] = [
  [1, 1],
  [1, 2],
  [2, 1],
  [1, 0],
  [0, 1],
  [0, 0],
];
const RESUME = 5;
/** Further bits say how the node is reached within an omission: from the sentence before on either side, or by starting one. */
const [SKIP_0, SKIP_1] = [8, 16];
const NEVER = -1e30;

export interface Guide {
  /** The pairs, in order. */
  readonly pairs: readonly Group[];
  /** Which sentences lie in an omission. */
  readonly omitted: Pair<Uint8Array>;
  /** How much better than omitting everything the alignment is. */
  readonly score: number;
}

export function guideOf(passages: Pair<Passage>, lesson: AlignmentStats, { low, high }: Band): Guide {
  const [n, m] = passages.map(({ sentences }) => sentences.length);
  const likeness = new Likeness(passages, lesson);
  const { shared, byLength } = likeness;
  const [stakes, single, double] = [likeness.stakes[1], likeness.single[1], likeness.double[1]];
  const sharedAbove = new Float32Array(m);
  const arrivals: Uint8Array[] = [];
  // Rows of scores, in step and omitting. Node j is at j + 2, so that looking back needs no test.
  let [here, above, twoAbove, omitting, omittingAbove] = [0, 0, 0, 0, 0].map(() => new Float64Array(m + 3).fill(NEVER));

  for (let i = 0; i <= n; i++) {
    const [from, to, last] = [low[i], high[i], Math.max(0, i - 1)];
    const arrival = (arrivals[i] = new Uint8Array(to - from + 1));
    if (i > 0) likeness.fill(last, Math.max(0, from - 2), to);
    const stake = likeness.stakes[0][last];
    const twoStakes = stake + likeness.stakes[0][Math.max(0, i - 2)];
    const [one, two] = [likeness.single[0][last], likeness.double[0][last]];
    here.fill(NEVER, from, from + 2);
    omitting.fill(NEVER, from, from + 2);
    for (let j = from; j <= to; j++) {
      let best = i + j === 0 ? 0 : above[j + 2] - UNPAIRED;
      let move = 3;
      let score = here[j + 1] - UNPAIRED;
      if (score > best) {
        best = score;
        move = 4;
      }
      if (i > 0 && j > 0) {
        const common = shared[j - 1] - stakes[j - 1];
        score = above[j + 1] + common - stake + byLength[single[j - 1] - one];
        if (score > best) {
          best = score;
          move = 0;
        }
        score = twoAbove[j + 1] + common + sharedAbove[j - 1] - twoStakes + byLength[single[j - 1] - two] - DOUBLE;
        if (score > best) {
          best = score;
          move = 2;
        }
        if (j > 1) {
          score = above[j] + common + shared[j - 2] - stakes[j - 2] - stake + byLength[double[j - 1] - one] - DOUBLE;
          if (score > best) {
            best = score;
            move = 1;
          }
        }
      }
      let omission = best - OMISSION;
      let skip = 0;
      if (omittingAbove[j + 2] - OMITTED > omission) {
        omission = omittingAbove[j + 2] - OMITTED;
        skip = SKIP_0;
      }
      if (omitting[j + 1] - OMITTED > omission) {
        omission = omitting[j + 1] - OMITTED;
        skip = SKIP_1;
      }
      if (omission > best) {
        best = omission;
        move = RESUME;
      }
      here[j + 2] = best;
      omitting[j + 2] = omission;
      arrival[j - from] = move | skip;
    }
    sharedAbove.set(shared.subarray(Math.max(0, from - 2), to), Math.max(0, from - 2));
    [here, above, twoAbove, omitting, omittingAbove] = [twoAbove, here, above, omittingAbove, omitting];
  }

  const pairs: Group[] = [];
  const omitted = [new Uint8Array(n), new Uint8Array(m)] as const;
  for (let [i, j, inOmission] = [n, m, false]; i + j > 0;) {
    const arrival = arrivals[i][j - low[i]];
    if (inOmission && arrival & SKIP_0) omitted[0][--i] = 1;
    else if (inOmission && arrival & SKIP_1) omitted[1][--j] = 1;
    else {
      const [a, b] = MOVES[arrival & 7];
      inOmission = a + b === 0;
      if (a && b) pairs.push([[i - 2, i - 1].slice(-a), [j - 2, j - 1].slice(-b)]);
      [i, j] = [i - a, j - b];
    }
  }
  return { pairs: pairs.reverse(), omitted, score: above[m + 2] + OMISSION + OMITTED * (n + m) };
}
