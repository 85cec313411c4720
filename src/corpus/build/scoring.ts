// Matches someone else's scores to a build's pairs, and counts those that find none.
import type { GivenScores } from '../../formats/scores';

export interface GivenCounts extends Pick<GivenScores, 'name' | 'sha256' | 'scale'> {
  /** Pairs that have one of the scores. */
  readonly used: number;
  /** Ids of no pair that was read. */
  readonly unknown: number;
  /** Pairs that have none, and keep Awase's own. */
  readonly missing: number;
}

export class ScoreMatcher {
  private readonly known = new Set<string>();
  private readonly byKey = new Map<number, number>();
  private used = 0;
  private missing = 0;

  constructor(private readonly given: GivenScores) {}

  /** A pair with no score takes an earlier copy's, or it would come back as soon as that copy was removed. */
  scoreOf(id: string, pairKey: number): number | undefined {
    const own = this.given.byId.get(id);
    if (own !== undefined) {
      this.known.add(id);
      this.byKey.set(pairKey, own);
    }
    const score = own ?? this.byKey.get(pairKey);
    if (score === undefined) this.missing++;
    else this.used++;
    return score;
  }

  get counts(): GivenCounts {
    const { given, known, used, missing } = this;
    const { name, sha256, scale } = given;
    return { name, sha256, scale, used, unknown: given.byId.size - known.size, missing };
  }
}
