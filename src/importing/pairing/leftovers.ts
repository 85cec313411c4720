// Why a file is in no episode.
import { portion, type OnProgress } from '../../base/progress';
import { otherSide, SIDES, type Side } from '../../model/pair';
import type { FilePair, ImportFile } from '../file';
import type { Evidence } from './evidence';

export interface Leftover {
  readonly file: number;
  readonly why:
    'duplicate' | 'covered' | 'different' | 'alone' | 'stray' | 'language' | 'speechless' | 'garbled' | 'withheld';
  /** The file that it copies, that its episode is made from, or that its name wrongly paired it with. */
  readonly other?: number;
}

/** For files that sought a partner and found none. `pairs` are the episodes, and `refuted` the pairs that names proposed. */
export async function explainUnpaired(
  files: readonly ImportFile[],
  pairs: readonly FilePair[],
  refuted: readonly FilePair[],
  evidence: Evidence,
  onProgress: OnProgress,
): Promise<Leftover[]> {
  const reasons = new Map(files.map((file): [ImportFile, Leftover] => [file, { file: file.id, why: 'alone' }]));
  for (const side of SIDES) {
    const own = files.filter(({ tracks }) => tracks.has(evidence.languages[side]));
    const used = [...new Set(pairs.map((pair) => pair[side]))];
    const covered = await evidence.sameEpisodes(own, used, side, portion(onProgress, side / 2, (side + 1) / 2));
    for (const { pair } of covered.toReversed())
      reasons.set(pair[0], { file: pair[0].id, why: 'covered', other: pair[1].id });
  }
  // A file whose episode is accounted for says nothing against the file that shares its name.
  const standing = refuted.filter((pair) => pair.every((file) => reasons.get(file)?.why === 'alone'));
  const blame = (pair: FilePair, side: Side) =>
    reasons.set(pair[side], { file: pair[side].id, why: 'different', other: pair[otherSide(side)].id });
  for (const pair of standing.toReversed()) for (const side of SIDES) blame(pair, side);
  return [...reasons.values()];
}
