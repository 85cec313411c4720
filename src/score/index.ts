// How likely a pair is to be good training data, and why not. docs/score.md has the method.
import { loadMeaning, meaningFor } from '../meaning';
import type { Pair } from '../model/pair';
import type { Context } from './context';
import type { Reason } from './reasons';
import { HIGH_SCORE } from './thresholds';

export { contextsOf, type Context, type PairRows } from './context';
export { reasonMessages, REASONS, type Reason } from './reasons';
export { HIGH_SCORE, MIN_SCORE } from './thresholds';

export interface Score {
  /** The probability that the pair is good, to three places. */
  readonly score: number;
  /** The likeliest fault, where the score is below `HIGH_SCORE`. */
  readonly reason?: Reason;
}

/** Makes `scorePairs` usable for these languages on this thread. */
export const loadScoring = (languages: Pair<string>): Promise<void> => loadMeaning(languages);

/** `pairs` are texts as they were read, before normalising. A table has no `contexts`. */
export function scorePairs(
  languages: Pair<string>,
  pairs: readonly Pair<string>[],
  contexts?: readonly Context[],
): Score[] {
  const meaning = meaningFor(languages);
  return pairs.map((texts, at) => {
    const { unrelated, partial } = meaning?.judge(texts) ?? { unrelated: 0, partial: 0 };
    const paired = contexts ? contexts[at].confidence : 1 - Math.min(1, 2 * unrelated);
    const equal = 0.95 - 0.3 * partial;
    const score = Math.round(1000 * paired * equal) / 1000;
    return score < HIGH_SCORE ? { score, reason: paired < equal ? 'unrelated' : 'unequal' } : { score };
  });
}
