// From the odds of single pairs to probabilities: a pair must stand out from its rivals and from having no translation.
import { sum } from '../../base/collections';
import { clamp } from '../../base/statistics';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { Band } from '../lattice/banded';
import type { Group } from '../lattice/lattice';
import type { Choice } from '../lattice/search';
import { bandAround } from './band';

/** In a short text, length alone would otherwise single a sentence out. */
const FEWEST_RIVALS = 25;
/** Two texts of 10,000 sentences are searched whole, and longer ones about their diagonal. */
const MOST_PAIRS = 1e8;
/** Above this, a rival's odds would be lost in rounding. */
const MOST_LOG_ODDS = 30;
const ROUNDS = 4;
/** The share of sentences that have a translation: a first guess, and its bounds when it is estimated from the pairs. */
const [FIRST_SHARE, LEAST_SHARE, MOST_SHARE] = [0.2, 0.03, 0.6];
const ESTIMATES = 3;

/** Sentence `i` is tried with those from `low[i]` up to `high[i + 1]`. */
export const miningBand = (sizes: Pair<number>): Band =>
  bandAround([], sizes, Math.min(sizes[0] + sizes[1], Math.ceil((2 * MOST_PAIRS) / Math.min(...sizes))));

export interface SentenceCandidate {
  readonly items: Group;
  /** Of a translation against two sentences drawn at random. */
  readonly logOdds: number;
}

/** By belief propagation, a rival counts only as far as it has no better partner of its own. */
function oddsAgainstRivals(candidates: readonly SentenceCandidate[], sizes: Pair<number>, none: number): number[] {
  const odds = candidates.map(({ logOdds }) => Math.exp(Math.min(logOdds, MOST_LOG_ODDS)) / none);
  // By candidate, the chance that each side's sentences are not taken by a rival.
  const free = bySide(() => odds.map(() => 1));
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of SIDES) {
      const claims = odds.map((own, at) => own * free[1 - side][at]);
      const totals = new Float64Array(sizes[side]);
      candidates.forEach(({ items }, at) => items[side].forEach((sentence) => (totals[sentence] += claims[at])));
      candidates.forEach(({ items }, at) => {
        const claimed = items[side].reduce((most, sentence) => Math.max(most, totals[sentence]), 0);
        free[side][at] = 1 / (1 + (claimed - claims[at]));
      });
    }
  }
  return odds.map((own, at) => own * free[0][at] * free[1][at]);
}

function choose(candidates: readonly SentenceCandidate[], sizes: Pair<number>, share: number): Choice[] {
  const odds = oddsAgainstRivals(candidates, sizes, ((1 - share) ** 2 / share) * Math.max(...sizes, FEWEST_RIVALS));
  const taken = bySide((side) => new Uint8Array(sizes[side]));
  const pairs: Choice[] = [];
  for (const at of [...odds.keys()].sort((a, b) => odds[b] - odds[a])) {
    const { items } = candidates[at];
    if (SIDES.some((side) => items[side].some((sentence) => taken[side][sentence]))) continue;
    for (const side of SIDES) for (const sentence of items[side]) taken[side][sentence] = 1;
    pairs.push({ items, probability: odds[at] / (1 + odds[at]) });
  }
  return pairs;
}

/** Pairs that share no sentence, in the order of side 0. The more there are, the less each one has to prove. */
export function choosePairs(candidates: readonly SentenceCandidate[], sizes: Pair<number>): Choice[] {
  let pairs = choose(candidates, sizes, FIRST_SHARE);
  for (let estimate = 1; estimate < ESTIMATES; estimate++) {
    const share = sum(pairs.map(({ probability }) => probability)) / Math.min(...sizes);
    pairs = choose(candidates, sizes, clamp(share, LEAST_SHARE, MOST_SHARE));
  }
  return pairs.sort((a, b) => a.items[0][0] - b.items[0][0]);
}
