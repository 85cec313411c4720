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

/** The weights as lists, which are several times quicker to go through. */
const listWeights = (weights: FaultWeights) =>
  REASONS.map((reason) => {
    const { bias, ...own } = weights[reason];
    return { reason, bias, names: Object.keys(own), values: Object.values(own), priorOdds: Math.exp(bias) };
  });

const lists = new WeakMap<FaultWeights, ReturnType<typeof listWeights>>();

export function weigh(evidence: Evidence, weights: FaultWeights): Score {
  if (!lists.has(weights)) lists.set(weights, listWeights(weights));
  let total = 0;
  let greatest = 0;
  let likeliest: Reason | undefined;
  for (const { reason, bias, names, values, priorOdds } of lists.get(weights)!) {
    let logOdds = bias;
    for (let at = 0; at < names.length; at++) logOdds += values[at] * +(evidence[names[at]] ?? 0);
    const odds = logOdds === bias ? priorOdds : Math.exp(logOdds);
    total += odds;
    if (odds > greatest) [greatest, likeliest] = [odds, reason];
  }
  const score = Math.round(1000 / (1 + total)) / 1000;
  return score < HIGH_SCORE ? { score, reason: likeliest } : { score };
}
