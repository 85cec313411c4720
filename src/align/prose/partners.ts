// From the odds of single pairs to probabilities: a pair must stand out from its rivals and from having no translation.
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { Band } from '../lattice/banded';
import type { Choice } from '../lattice/search';
import { bandAround } from './band';

/** In a short text, length alone would otherwise single a sentence out. */
const FEWEST_RIVALS = 25;
/** Two texts of 10,000 sentences are searched whole, and longer ones about their diagonal. */
const MOST_PAIRS = 1e8;
/** Above this, a rival's odds would be lost in rounding. */
const MOST_LOG_ODDS = 30;
const ROUNDS = 4;

/** Sentence `i` is tried with those from `low[i]` up to `high[i + 1]`. */
export const miningBand = (sizes: Pair<number>): Band =>
  bandAround([], sizes, Math.min(sizes[0] + sizes[1], Math.ceil((2 * MOST_PAIRS) / Math.min(...sizes))));

export interface SentenceCandidate {
  readonly sentences: Pair<number>;
  /** Of a translation against two sentences drawn at random. */
  readonly logOdds: number;
}

/**
 * Pairs that share no sentence, in the order of side 0. `untranslatedOdds` are the odds beforehand that a sentence has
 * no translation. By belief propagation, a rival counts only as far as it has no better partner of its own.
 */
export function choosePairs(
  candidates: readonly SentenceCandidate[],
  sizes: Pair<number>,
  untranslatedOdds: number,
): Choice[] {
  const none = untranslatedOdds * Math.max(...sizes, FEWEST_RIVALS);
  const odds = candidates.map(({ logOdds }) => Math.exp(Math.min(logOdds, MOST_LOG_ODDS)) / none);
  // By candidate, the chance that each of its sentences is not taken by a rival.
  const free = bySide(() => odds.map(() => 1));
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of SIDES) {
      const claims = odds.map((own, at) => own * free[1 - side][at]);
      const totals = new Float64Array(sizes[side]);
      candidates.forEach(({ sentences }, at) => (totals[sentences[side]] += claims[at]));
      candidates.forEach(({ sentences }, at) => (free[side][at] = 1 / (1 + (totals[sentences[side]] - claims[at]))));
    }
  }
  const ranked = candidates
    .map(({ sentences }, at) => ({ sentences, odds: odds[at] * free[0][at] * free[1][at] }))
    .sort((a, b) => b.odds - a.odds);
  const taken = bySide((side) => new Uint8Array(sizes[side]));
  const pairs: Choice[] = [];
  for (const {
    sentences: [i, j],
    odds,
  } of ranked) {
    if (taken[0][i] || taken[1][j]) continue;
    taken[0][i] = taken[1][j] = 1;
    pairs.push({ items: [[i], [j]], probability: odds / (1 + odds) });
  }
  return pairs.sort((a, b) => a.items[0][0] - b.items[0][0]);
}
