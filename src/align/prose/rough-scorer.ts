// A rough score for every pair of single sentences, a row at a time: cheap enough to try millions.
import { partitionPoint } from '../../base/search';
import { OVERLAP, type Comparison } from '../../learning';
import type { Pair } from '../../model/pair';
import type { Passage } from './passage';
import { textsOf } from './sentence';
import type { AlignmentStats } from './stats';

/** Both sides see the same coincidence, and clues come in clusters, so each counts for less than its face value. */
const GAIN_SHARE = 0.4;
const LOSS_SHARE = 0.3;
export const LEARNED_SHARE = 1 / OVERLAP;
/** Lengths are compared in steps of their logarithm. */
const STEPS = 16;
const FARTHEST = 12 * STEPS;
/** The deviation of the logarithm of the ratio of two unrelated sentences' lengths. */
const RANDOM_SPREAD = 0.85;
/** Bounds for the same of translations, and the share of those whose lengths are as far apart as strangers'. */
const [LEAST_SPREAD, MOST_SPREAD] = [0.22, 0.45];
const FREE_RENDERINGS = 0.03;
/** The most sentences that a rough pair has on one side. */
export const LONGEST_RUN = 4;

export class RoughScorer {
  /** For the row last filled: what the shared clues say for each sentence of side 1. */
  readonly shared: Float32Array;
  /** What each sentence's clues would say against a pair if none were shared. */
  readonly stakes: Pair<Float32Array>;
  readonly learned: Comparison;
  /** For each sentence, the lengths of the `LONGEST_RUN` runs that end with it, in steps. */
  private readonly rowLengths: Int16Array;
  private readonly columnLengths: Int16Array;
  /** What lengths say for a pair, by side 1's steps less side 0's. */
  private readonly lengthScores: Float32Array;
  /** By clue, side 1's sentences that hold it, each followed by what it is worth there. */
  private readonly holders = new Map<number, number[]>();

  constructor(
    private readonly passages: Pair<Passage>,
    stats: AlignmentStats,
  ) {
    const [a, b] = passages.map(({ sentences, starts, losses, before }, side) => {
      const steps = (length: number) =>
        Math.round(STEPS * (Math.log(Math.min(length, 1e4)) - side * stats.ratio)) + side * FARTHEST;
      const sum = (at: number) => losses.subarray(starts[at], starts[at + 1]).reduce((total, loss) => total + loss, 0);
      return {
        stakes: Float32Array.from(sentences, (_, at) => LOSS_SHARE * sum(at)),
        lengths: Int16Array.from({ length: sentences.length * LONGEST_RUN }, (_, at) => {
          const [last, earlier] = [Math.floor(at / LONGEST_RUN), at % LONGEST_RUN];
          return steps(before[last + 1] - before[Math.max(0, last - earlier)]);
        }),
      };
    });
    this.learned = stats.translator.compare(textsOf([passages[0].sentences, passages[1].sentences]));
    this.stakes = [a.stakes, b.stakes];
    [this.rowLengths, this.columnLengths] = [a.lengths, b.lengths];
    const spread = Math.max(LEAST_SPREAD, Math.min(stats.spread * 1.1, MOST_SPREAD));
    this.lengthScores = Float32Array.from({ length: 2 * FARTHEST }, (_, at) => {
      const square = ((at - FARTHEST) / STEPS) ** 2 / 2;
      return Math.log(
        FREE_RENDERINGS + (RANDOM_SPREAD / spread) * Math.exp(square / RANDOM_SPREAD ** 2 - square / spread ** 2),
      );
    });

    const { sentences, starts, clues } = passages[1];
    this.shared = new Float32Array(sentences.length);
    for (let j = 0; j < sentences.length; j++) {
      for (let hint = starts[j]; hint < starts[j + 1]; hint++) {
        const worth = worthOf(passages[1], hint);
        if (!this.holders.get(clues[hint])?.push(j, worth)) this.holders.set(clues[hint], [j, worth]);
      }
    }
  }

  /** Fills `shared`, from `from` up to `to`, for side 0's sentence `i`. */
  fill(i: number, from: number, to: number): void {
    this.fillClues(i, from, to);
    this.learned.addRow(i, from, to, LEARNED_SHARE, this.shared);
  }

  /** The same, without learned translations. */
  fillClues(i: number, from: number, to: number): void {
    const { shared, passages } = this;
    shared.fill(0, from, to);
    for (let hint = passages[0].starts[i]; hint < passages[0].starts[i + 1]; hint++) {
      const holders = this.holders.get(passages[0].clues[hint]);
      if (!holders) continue;
      const worth = worthOf(passages[0], hint);
      for (let at = firstFrom(holders, from); at < holders.length && holders[at] < to; at += 2) {
        shared[holders[at]] += worth + holders[at + 1];
      }
    }
  }

  /** The logarithm of the odds that sentences `i` and `j` translate each other, once row `i` is filled. */
  of(i: number, j: number): number {
    return this.shared[j] - this.stakes[0][i] - this.stakes[1][j] + this.byLength(i, 1, j, 1);
  }

  /** What clues say for a pair of the `a` sentences from `i` and the `b` from `j`. It overwrites `shared`. */
  byClues(i: number, a: number, j: number, b: number): number {
    let score = 0;
    for (let row = i; row < i + a; row++) {
      this.fillClues(row, j, j + b);
      score -= this.stakes[0][row];
      for (let column = j; column < j + b; column++) score += this.shared[column];
    }
    for (let column = j; column < j + b; column++) score -= this.stakes[1][column];
    return score;
  }

  /** Writes `byLength` for each `j` from `from` up to `to`. */
  fillLengths(i: number, a: number, b: number, from: number, to: number, row: Float32Array): void {
    const { lengthScores, columnLengths } = this;
    const own = this.rowLengths[i * LONGEST_RUN + a - 1];
    for (let j = from; j < to; j++) row[j] = lengthScores[columnLengths[j * LONGEST_RUN + b - 1] - own];
  }

  /** What lengths say for a pair of the `a` sentences that end with `i` and the `b` that end with `j`. */
  byLength(i: number, a: number, j: number, b: number): number {
    return this.lengthScores[this.columnLengths[j * LONGEST_RUN + b - 1] - this.rowLengths[i * LONGEST_RUN + a - 1]];
  }
}

const worthOf = ({ gains, losses }: Passage, hint: number): number =>
  GAIN_SHARE * gains[hint] + LOSS_SHARE * losses[hint];

const firstFrom = (holders: readonly number[], sentence: number): number =>
  2 * partitionPoint(holders.length / 2, (index) => holders[2 * index] < sentence);
