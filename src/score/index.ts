// How likely a pair is to be good training data, and why not. docs/score.md has the method.
import { chineseSideOf, loadMeaning } from '../meaning';
import type { Pair } from '../model/pair';
import type { Context } from './context';
import { evidenceReader } from './evidence';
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

/** `pairs` are texts as they were read, before normalising. A table has no `contexts`. */
export function scorePairs(
  languages: Pair<string>,
  pairs: readonly Pair<string>[],
  contexts?: readonly Context[],
): Score[] {
  const read = evidenceReader(languages);
  return pairs.map((texts, at) => {
    const [source, evidence] = read(texts, contexts?.[at]);
    return weigh(evidence, weights[source]);
  });
}
