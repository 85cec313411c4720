// What the model of meaning can tell an annotator about an episode's rows.
import { findSlips } from '../../align/slips';
import { SUSPECT } from '../../editing/repairs';
import { loadMeaning, meaningFor, type Meaning, type TextRange } from '../../meaning';
import type { Pair } from '../../model/pair';
import type { Slip } from '../../model/slip';
import { lastLearned } from '../learning/kept';
import type { Library } from '../library';

/** The model, if the languages have one, with what the library has taught. */
export async function libraryMeaning(library: Library, languages: Pair<string>): Promise<Meaning | undefined> {
  await loadMeaning(languages);
  return meaningFor(languages, await lastLearned(library, languages));
}

export interface Examination {
  /** For each pair, if it is suspect, the parts that have no counterpart. */
  readonly unmatched: readonly (Pair<TextRange[]> | undefined)[];
  readonly slips: readonly Slip[];
}

/** `table` has the cells of every row that may be moved, and a gap for each other. */
export function examineRows(
  meaning: Meaning | undefined,
  pairs: readonly Pair<string>[],
  table: readonly (Pair<string> | undefined)[],
): Examination {
  if (!meaning) return { unmatched: [], slips: [] };
  return {
    unmatched: pairs.map((texts) => (meaning.judge(texts).complete < SUSPECT ? meaning.unmatched(texts) : undefined)),
    slips: findSlips(table, meaning),
  };
}
