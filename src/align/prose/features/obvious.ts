// Most pairs of short lines are obvious from their meaning. A group that parts one is not worth scoring.
import { bySide, SIDES, type Pair } from '../../../model/pair';
import type { Group } from '../../lattice/lattice';
import type { MeaningFeatures } from './meaning';

/** An obvious pair has this cosine, and this much more than either sentence has with any other nearby. */
const [OBVIOUS, MARGIN, NEARBY] = [0.45, 0.12, 3];

export class ObviousPairs {
  /** By sentence, its obvious partner or -1. */
  private readonly partners: Pair<Int32Array>;

  constructor(pairs: readonly Group[], sizes: Pair<number>, meaning: MeaningFeatures) {
    this.partners = bySide((side) => new Int32Array(sizes[side]).fill(-1));
    for (const pair of pairs) {
      if (pair[0].length + pair[1].length > 2) continue;
      const [[i], [j]] = pair;
      const cosine = meaning.cosine(0, i, 1, j, 1);
      const hasRival = SIDES.some((side) => {
        const [[own], [other]] = [pair[side], pair[1 - side]];
        for (let near = Math.max(0, own - NEARBY); near <= own + NEARBY && near < sizes[side]; near++)
          if (near !== own && meaning.cosine(side, near, 1, other, 1) > cosine - MARGIN) return true;
        return false;
      });
      if (cosine >= OBVIOUS && !hasRival) [this.partners[0][i], this.partners[1][j]] = [j, i];
    }
  }

  /** Whether the group of `a` sentences from `i` and `b` from `j` holds a half of one. */
  arePartedBy(i: number, j: number, a: number, b: number): boolean {
    return leadsOutside(this.partners[0], i, a, j, b) || leadsOutside(this.partners[1], j, b, i, a);
  }
}

function leadsOutside(partners: Int32Array, first: number, count: number, opposite: number, others: number): boolean {
  for (let at = first; at < first + count; at++)
    if (partners[at] >= 0 && (partners[at] < opposite || partners[at] >= opposite + others)) return true;
  return false;
}
