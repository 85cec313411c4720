// What the model of meaning can tell an annotator about an episode's rows.
import type { Alternatives } from '../../align/alternatives';
import { findSlips } from '../../align/slips';
import { isEqual } from '../../base/equal';
import { findRepairs, SUSPECT, type Repair } from '../../editing/repairs';
import { loadMeaning, meaningFor, type Meaning, type TextRange } from '../../meaning';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import type { Slip } from '../../model/slip';
import { knownTranslations } from '../dictionary/translations';
import type { Library } from '../library';

/** The model, if the languages have one, knowing the names in the library's glossary and dictionary. */
export async function libraryMeaning(library: Library, languages: Pair<string>): Promise<Meaning | undefined> {
  await loadMeaning(languages);
  return meaningFor(languages, await knownTranslations(library, languages));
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

/** The aligner's alternatives to a row, led by the join or the trim that would mend it. */
export function withRepairs(
  { tracks, rows }: Episode,
  index: number,
  found: Alternatives,
  meaning: Meaning,
): Alternatives {
  const { at, count, alternatives } = found;
  const repairs = findRepairs(tracks, rows, index, meaning);
  if (!repairs.length) return found;
  const all: Repair[] = [...repairs, ...alternatives.map((alternative) => ({ at, count, ...alternative }))];
  // All alternatives stand for the same rows, so each is padded with those that it leaves alone.
  const [from, to] = [Math.min(...all.map((each) => each.at)), Math.max(...all.map((each) => each.at + each.count))];
  const padded = all.map((each) => ({
    rows: [...rows.slice(from, each.at), ...each.rows, ...rows.slice(each.at + each.count, to)],
    probability: each.probability,
  }));
  const groupings = padded.map((each) => each.rows.map(({ cells }) => cells));
  const isFirstOfItsKind = (_: unknown, place: number) =>
    groupings.findIndex((other) => isEqual(other, groupings[place])) === place;
  return { at: from, count: to - from, alternatives: padded.filter(isFirstOfItsKind) };
}
