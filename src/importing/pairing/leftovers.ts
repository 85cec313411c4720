// Why a file is in no episode.
import { otherSide, SIDES, type Pair, type Side } from '../../model/pair';
import type { FilePair, ImportFile } from '../file';
import { fitOf, GOOD_FIT, tellOneStory } from './fit';
import type { FileCandidate } from './search';

export interface Leftover {
  readonly file: number;
  readonly why:
    | 'duplicate'
    | 'covered'
    | 'overlap'
    | 'different'
    | 'alone'
    | 'stray'
    | 'language'
    | 'speechless'
    | 'garbled'
    | 'withheld';
  /** The file that it copies, that its episode is made from, or that its name wrongly paired it with. */
  readonly other?: number;
}

/**
 * For files that sought a partner and found none. `overlaps` pairs each side's files with the episodes' files that are
 * like them, the likest first, and `refuted` are the pairs that names proposed.
 */
export function explainUnpaired(
  files: readonly ImportFile[],
  overlaps: Pair<readonly FileCandidate[]>,
  refuted: readonly FilePair[],
  languages: Pair<string>,
): Leftover[] {
  const reasons = new Map(files.map((file): [ImportFile, Leftover] => [file, { file: file.id, why: 'alone' }]));
  for (const side of SIDES) {
    for (const overlap of overlaps[side].filter(({ pair }) => reasons.has(pair[0])).reverse()) {
      const [file, other] = overlap.pair;
      const fits = fitOf(overlap.pair, [languages[side], languages[side]]) >= GOOD_FIT;
      if (fits && !tellOneStory(overlap)) continue;
      reasons.set(file, { file: file.id, why: fits ? 'covered' : 'overlap', other: other.id });
    }
  }
  // A file whose episode is accounted for says nothing against the file that shares its name.
  const standing = refuted.filter((pair) => pair.every((file) => reasons.get(file)?.why === 'alone'));
  const blame = (pair: FilePair, side: Side) =>
    reasons.set(pair[side], { file: pair[side].id, why: 'different', other: pair[otherSide(side)].id });
  for (const pair of standing.toReversed()) for (const side of SIDES) blame(pair, side);
  return [...reasons.values()];
}
