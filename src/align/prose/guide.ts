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
const [ALONE_0, ALONE_1] = [moveOf(1, 0), moveOf(0, 1)];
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

/** Lengths and stray clues give unrelated sentences less than this each. */
const MOST_BY_CHANCE = 1.2;

/** How far a guide of so many sentences is beyond what chance could give. */
export const surplusOf = ({ score }: Guide, sentences: number): number => score - MOST_BY_CHANCE * sentences;

/** One row of nodes, from `from` to `to`: the best score of each, and the move that reaches it. */
interface Nodes {
  readonly from: number;
  readonly to: number;
  readonly scores: Float64Array;
  readonly moves: Uint8Array;
}

/** Offers each node the pair of this `move` that ends there. Its clues and lengths are by side 1's last sentence. */
function offerPairs(
  nodes: Nodes,
  move: number,
  starts: Float64Array,
  clues: Float32Array,
  lengths: Float32Array,
): void {
  const { from, to, scores, moves } = nodes;
  const b = move & 7;
  for (let j = Math.max(from, b); j <= to; j++) {
    const score = starts[j - b] + clues[j - 1] + lengths[j - 1];
    if (score <= scores[j]) continue;
    scores[j] = score;
    moves[j - from] = move;
  }
}

/** Offers each node an unpaired sentence and an omission. `omitting` has the row above's scores within one, and gets this row's. */
function offerGaps({ from, to, scores, moves }: Nodes, above: Float64Array, omitting: Float64Array): void {
  let left = NEVER;
  let omittingLeft = NEVER;
  for (let j = from; j <= to; j++) {
    let best = scores[j];
    let move = moves[j - from];
    if (above[j] - UNPAIRED > best) {
      best = above[j] - UNPAIRED;
      move = ALONE_0;
    }
    if (left - UNPAIRED > best) {
      best = left - UNPAIRED;
      move = ALONE_1;
    }
    let omission = best - OMISSION;
    let skip = 0;
    if (omitting[j] - OMITTED > omission) {
      omission = omitting[j] - OMITTED;
      skip = SKIP_0;
    }
    if (omittingLeft - OMITTED > omission) {
      omission = omittingLeft - OMITTED;
      skip = SKIP_1;
    }
    if (omission > best) {
      best = omission;
      move = 0;
    }
    scores[j] = left = best;
    omitting[j] = omittingLeft = omission;
    moves[j - from] = move | skip;
  }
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
  // The latest first: the best scores of the last few rows, and what clues say for pairs of so many rows with one column.
  const scores = Array.from({ length: mostRows + 1 }, newRow);
  const byRows = Array.from({ length: mostRows }, () => new Float32Array(m));
  const [byColumns, lengths, omitting] = [new Float32Array(m), new Float32Array(m), newRow()];

  function offerRow(i: number, nodes: Nodes): void {
    const [first, to] = [Math.max(0, nodes.from - 1), nodes.to];
    scorer.fill(i, Math.max(0, nodes.from - LONGEST_RUN), to);
    const stake = rowStakes[i];
    for (let a = mostRows; a > 1; a--) {
      const [clues, fewer] = [byRows[a - 1], byRows[a - 2]];
      for (let j = first; j < to; j++) clues[j] = fewer[j] + shared[j] - stake - extraRow;
    }
    const single = byRows[0];
    for (let j = first; j < to; j++) byColumns[j] = single[j] = shared[j] - stake - columnStakes[j];
    for (let a = 1; a <= Math.min(mostRows, i + 1); a++) {
      scorer.fillLengths(i, a, 1, first, to, lengths);
      offerPairs(nodes, moveOf(a, 1), scores[a], byRows[a - 1], lengths);
    }
    for (let b = 2; b <= mostColumns; b++) {
      for (let j = Math.max(first, b - 1); j < to; j++)
        byColumns[j] += shared[j + 1 - b] - columnStakes[j + 1 - b] - extraColumn;
      scorer.fillLengths(i, 1, b, first, to, lengths);
      offerPairs(nodes, moveOf(1, b), scores[1], byColumns, lengths);
    }
  }

  for (let i = 0; i <= n; i++) {
    const [from, to] = [low[i], high[i]];
    scores.unshift(scores.pop()!);
    const nodes = { from, to, scores: scores[0], moves: (arrivals[i] = new Uint8Array(to - from + 1)) };
    nodes.scores.fill(NEVER, Math.max(0, from - LONGEST_RUN), to + 1);
    if (i > 0) offerRow(i - 1, nodes);
    else nodes.scores[0] = 0;
    offerGaps(nodes, scores[1], omitting);
  }
  return { ...traceBack(arrivals, low, sizes), score: scores[0][m] + OMISSION + OMITTED * (n + m) };
}
