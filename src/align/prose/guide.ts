// Text has no clock to say where a sentence's translation lies. The guide finds out with a rough alignment over the
// whole of both texts, in which leaving out a long passage costs little more than leaving out a short one.
import { bySide, type Pair } from '../../model/pair';
import type { Band } from '../lattice/banded';
import type { Group } from '../lattice/lattice';
import type { Passage } from './passage';
import { LONGEST_RUN, RoughScorer } from './rough-scorer';
import type { AlignmentStats } from './stats';

/** Costs, in logarithms of odds: of one unpaired sentence, of starting an omission, and of each sentence in it. */
const [UNPAIRED, OMISSION, OMITTED] = [2.2, 11, 0.42];
/** The cost of each further sentence in a pair: usually, and in a text that has `FINER` times as many as the other. */
const [EXTRA_SENTENCE, EXTRA_FINER_SENTENCE] = [1.7, 1];
const FINER = 1.25;

/** How a node is reached: the sentences used on each side, three bits each. Neither is the end of an omission. */
const moveOf = (a: number, b: number): number => (a << 3) | b;
/** Further bits say how the node is reached within an omission: by a sentence of side 0, of side 1, or else by starting one. */
const [SKIP_0, SKIP_1] = [64, 128];
const NEVER = -1e30;

export interface Guide {
  /** The pairs, in order. */
  readonly pairs: readonly Group[];
  /** Which sentences lie in an omission. */
  readonly omitted: Pair<Uint8Array>;
  /** How much better than omitting everything the alignment is. */
  readonly score: number;
}

const runBefore = (end: number, count: number): number[] => Array.from({ length: count }, (_, at) => end - count + at);

function traceBack(arrivals: readonly Uint8Array[], low: Band['low'], [n, m]: Pair<number>): Omit<Guide, 'score'> {
  const pairs: Group[] = [];
  const omitted = [new Uint8Array(n), new Uint8Array(m)] as const;
  for (let [i, j, inOmission] = [n, m, false]; i + j > 0;) {
    const arrival = arrivals[i][j - low[i]];
    if (inOmission && arrival & SKIP_0) omitted[0][--i] = 1;
    else if (inOmission && arrival & SKIP_1) omitted[1][--j] = 1;
    else {
      const [a, b] = [(arrival >> 3) & 7, arrival & 7];
      inOmission = a + b === 0;
      if (a && b) pairs.push([runBefore(i, a), runBefore(j, b)]);
      [i, j] = [i - a, j - b];
    }
  }
  return { pairs: pairs.reverse(), omitted };
}

/** Node (i, j) means that i sentences of side 0 and j of side 1 are used. A pair has one sentence on at least one side. */
export function findGuide(passages: Pair<Passage>, stats: AlignmentStats, { low, high }: Band): Guide {
  const sizes = bySide((side) => passages[side].sentences.length);
  const [n, m] = sizes;
  const isFiner = bySide((side) => sizes[side] > FINER * sizes[1 - side]);
  const [mostRows, mostColumns] = isFiner.map((finer) => (finer ? LONGEST_RUN : 2));
  const [extraRow, extraColumn] = isFiner.map((finer) => (finer ? EXTRA_FINER_SENTENCE : EXTRA_SENTENCE));
  const scorer = new RoughScorer(passages, stats);
  const { shared } = scorer;
  const [rowStakes, columnStakes] = scorer.stakes;
  const arrivals: Uint8Array[] = [];
  const newRow = () => new Float64Array(m + 1).fill(NEVER);
  // The last few rows, the latest first: the best scores of nodes, and what each sentence's clues say for a pair.
  const scores = Array.from({ length: mostRows + 1 }, newRow);
  const evidence = Array.from({ length: mostRows }, () => new Float32Array(m));
  let [omitting, omittingAbove] = [newRow(), newRow()];

  for (let i = 0; i <= n; i++) {
    const [from, to] = [low[i], high[i]];
    const arrival = (arrivals[i] = new Uint8Array(to - from + 1));
    scores.unshift(scores.pop()!);
    [omitting, omittingAbove] = [omittingAbove, omitting];
    const [here, above] = scores;
    const margin = Math.max(0, from - LONGEST_RUN);
    here.fill(NEVER, margin, from);
    omitting.fill(NEVER, margin, from);
    if (i > 0) {
      scorer.fill(i - 1, margin, to);
      evidence.unshift(evidence.pop()!);
      for (let j = margin; j < to; j++) evidence[0][j] = shared[j] - rowStakes[i - 1];
    }
    const rows = Math.min(mostRows, i);
    for (let j = from; j <= to; j++) {
      let best = i + j === 0 ? 0 : above[j] - UNPAIRED;
      let move = moveOf(1, 0);
      if (j > 0 && here[j - 1] - UNPAIRED > best) {
        best = here[j - 1] - UNPAIRED;
        move = moveOf(0, 1);
      }
      if (i > 0 && j > 0) {
        let clues = extraRow - columnStakes[j - 1];
        for (let a = 1; a <= rows; a++) {
          clues += evidence[a - 1][j - 1] - extraRow;
          const score = scores[a][j - 1] + clues + scorer.byLength(i - 1, a, j - 1, 1);
          if (score > best) {
            best = score;
            move = moveOf(a, 1);
          }
        }
        clues = evidence[0][j - 1] - columnStakes[j - 1];
        for (let b = 2; b <= mostColumns && b <= j; b++) {
          clues += shared[j - b] - columnStakes[j - b] - extraColumn;
          const score = above[j - b] + clues + scorer.byLength(i - 1, 1, j - 1, b);
          if (score > best) {
            best = score;
            move = moveOf(1, b);
          }
        }
      }
      let omission = best - OMISSION;
      let skip = 0;
      if (omittingAbove[j] - OMITTED > omission) {
        omission = omittingAbove[j] - OMITTED;
        skip = SKIP_0;
      }
      if (j > 0 && omitting[j - 1] - OMITTED > omission) {
        omission = omitting[j - 1] - OMITTED;
        skip = SKIP_1;
      }
      if (omission > best) {
        best = omission;
        move = moveOf(0, 0);
      }
      here[j] = best;
      omitting[j] = omission;
      arrival[j - from] = move | skip;
    }
  }
  return { ...traceBack(arrivals, low, sizes), score: scores[0][m] + OMISSION + OMITTED * (n + m) };
}
