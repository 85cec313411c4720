// From evidence to a score: each fault has a small linear model of its odds against a good pair.
import { REASONS, type Reason } from './reasons';
import type { Evidence } from './speech';
import { HIGH_SCORE } from './thresholds';

export interface Score {
  /** The probability that the pair is good, to three places. */
  readonly score: number;
  /** The likeliest fault, where the score is below `HIGH_SCORE`. */
  readonly reason?: Reason;
}

/** For each fault, its `bias` and the weight of each piece of evidence that bears on it. */
export type FaultWeights = Readonly<Record<Reason, Readonly<Record<string, number>>>>;

export function weigh(evidence: Evidence, weights: FaultWeights): Score {
  let [total, greatest] = [0, 0];
  let likeliest: Reason | undefined;
  for (const reason of REASONS) {
    const own = weights[reason];
    let logOdds = own.bias;
    for (const name in own) logOdds += own[name] * Number(evidence[name] ?? 0);
    const odds = Math.exp(logOdds);
    total += odds;
    if (odds > greatest) [greatest, likeliest] = [odds, reason];
  }
  const score = Math.round(1000 / (1 + total)) / 1000;
  return score < HIGH_SCORE ? { score, reason: likeliest } : { score };
}
