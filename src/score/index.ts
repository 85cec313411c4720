// How likely a pair is to be good training data, and why not. docs/score.md has the method.
import type { Learned } from '../learning';
import { chineseSideOf, loadMeaning } from '../meaning';
import type { Pair } from '../model/pair';
import type { Context } from './context';
import { readEvidence } from './evidence';
import { weigh, type Score } from './faults';
import { loadSpeechModels } from './speech';
import weights from './weights/faults.json' with { type: 'json' };

export { contextsOf, type Context, type PairRows } from './context';
export type { Score } from './faults';
export { reasonMessages, REASONS, type Reason } from './reasons';
export { HIGH_SCORE, MIN_SCORE } from './thresholds';

/** Makes `scorePairs` usable for these languages on this thread. */
export async function loadScoring(languages: Pair<string>): Promise<void> {
  if (chineseSideOf(languages, 'ja') !== undefined) await Promise.all([loadMeaning(languages), loadSpeechModels()]);
}

/** So many neighbouring pairs learn from each other. A table's parts have as many, so it scores alike from a file and a library. */
const TOGETHER = 1000;

/** `pairs` are texts as they were read, before normalising. A table has no `contexts`. */
export function scorePairs(
  languages: Pair<string>,
  pairs: readonly Pair<string>[],
  contexts?: readonly Context[],
  known?: Learned,
): Score[] {
  const scores: Score[] = [];
  for (let from = 0, to = TOGETHER; from < pairs.length; from = to, to += TOGETHER) {
    const [source, evidence] = readEvidence(languages, pairs.slice(from, to), contexts?.slice(from, to), known);
    for (const own of evidence) scores.push(weigh(own, weights[source]));
  }
  return scores;
}
