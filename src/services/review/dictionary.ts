import type { OnProgress } from '../../base/progress';
import type { Dictionary } from '../../dictionary/dictionary';
import type { Pair } from '../../model/pair';
import { newRound } from '../../review/drawing/create';
import { sampleOf } from '../../review/drawing/sample';
import { findConcordance } from '../dictionary/concordance';
import type { Library } from '../library';
import { mergeRoundParts } from './parts';

interface DictionarySample {
  readonly name: string;
  readonly languages: Pair<string>;
  readonly entries: readonly { readonly words: Pair<string>; readonly examples: readonly Pair<string>[] }[];
  /** The size of the dictionary that the entries were drawn from. */
  readonly population: number;
  readonly seed: number;
}

/** Creates a round in which the entries are graded Accurate, Unsure or Wrong, and gives its id. */
export async function startDictionaryRound(
  library: Library,
  { name, languages, entries, population, seed }: DictionarySample,
): Promise<string> {
  const items = entries.map(({ words: [source, target], examples }) => ({ source, target, examples }));
  const setup = { name, workflow: 'dictionary', size: items.length, seed } as const;
  const { id, parts } = newRound(setup, { languages, items, population });
  await mergeRoundParts(library, parts);
  return id;
}

const GRADED = { entries: 200, examples: 3 };

/** Makes a review round of a random sample of the entries, and gives its id. */
export async function drawFromDictionary(
  library: Library,
  dictionary: Dictionary,
  name: string,
  onProgress: OnProgress,
): Promise<string> {
  const seed = Math.floor(Math.random() * 1e6);
  const sample = sampleOf(dictionary.entries, GRADED.entries, seed);
  const entries = [];
  for (const entry of sample) {
    const lines = await findConcordance(library, dictionary, entry, GRADED.examples);
    onProgress(entries.push({ words: entry.words, examples: lines.map(({ texts }) => texts) }), sample.length);
  }
  return startDictionaryRound(library, {
    name,
    languages: dictionary.languages,
    entries,
    population: dictionary.entries.length,
    seed,
  });
}
