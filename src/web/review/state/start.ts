import type { Pair } from '../../../model/pair';
import { newRound } from '../../../review/drawing/create';
import { mergeRoundParts } from '../../../storage/rounds';
import { t } from '../../kit/locale';

interface DictionarySample {
  readonly languages: Pair<string>;
  readonly entries: readonly { readonly words: Pair<string>; readonly examples: readonly Pair<string>[] }[];
  /** The size of the dictionary that the entries were drawn from. */
  readonly population: number;
  readonly seed: number;
}

const NAME = { en: 'Dictionary grading', zh: '词典评分', ja: '辞書の評価' };

/** Creates a round in which the entries are graded Accurate, Unsure or Wrong, and gives its id. */
export async function startDictionaryRound({
  languages,
  entries,
  population,
  seed,
}: DictionarySample): Promise<string> {
  const items = entries.map(({ words: [source, target], examples }) => ({ source, target, examples }));
  const setup = { name: t(NAME), workflow: 'dictionary', size: items.length, seed } as const;
  const { id, parts } = newRound(setup, { languages, items, population });
  await mergeRoundParts(parts);
  return id;
}
