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

/** By piece of evidence, its weight for each of `REASONS`. */
function byEvidence(weights: FaultWeights): Map<string, number[]> {
  const names = new Set(REASONS.flatMap((reason) => Object.keys(weights[reason])));
  return new Map([...names].map((name) => [name, REASONS.map((reason) => weights[reason][name] ?? 0)]));
}

const tables = new WeakMap<FaultWeights, Map<string, number[]>>();

export function weigh(evidence: readonly Evidence[], weights: FaultWeights): Score {
  if (!tables.has(weights)) tables.set(weights, byEvidence(weights));
  const table = tables.get(weights)!;
  const logOdds = table.get('bias')!.slice();
  for (const part of evidence)
    for (const name in part) {
      const level = +part[name];
      const own = level ? table.get(name) : undefined;
      for (let at = 0; own && at < own.length; at++) logOdds[at] += own[at] * level;
    }
  const score = Math.round(1000 / logOdds.reduce((total, each) => total + Math.exp(each), 1)) / 1000;
  return score < HIGH_SCORE ? { score, reason: REASONS[logOdds.indexOf(Math.max(...logOdds))] } : { score };
}
