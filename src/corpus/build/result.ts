import type { Sets } from '../../formats/training/sets';
import type { RejectedPair } from '../sets/rejected';
import type { Settings } from '../settings';
import type { Assigned } from './assign';
import type { GivenCounts } from './scoring';
import type { CorpusStats, CheckCounts } from './stats';
import { FILTERS, type BuildStep, type FilterName } from './steps';

export interface BuildResult {
  readonly settings: Settings;
  readonly stats: Omit<CorpusStats, `count${string}`>;
  readonly sets: Sets;
  readonly isFrozen: boolean;
  /** The frozen pairs that a person has called bad. */
  readonly rejected: readonly RejectedPair[];
  /** Where the pairs that passed the checks went. `frozenOnly` are the frozen pairs that the corpus no longer has. */
  readonly counts: Assigned['counts'] & { readonly frozenOnly: number };
  /** How many there are, tables aside. */
  readonly episodes: number;
  /** An earlier version's build has none. */
  readonly scores?: {
    readonly threshold: number;
    /** The estimated share of good pairs: the mean of Awase's own scores, over the distinct pairs that pass. */
    readonly good?: number;
    readonly given?: GivenCounts;
  };
}

export const byCheck = <T>({ findings }: BuildResult['stats'], take: (finding: CheckCounts) => T) =>
  Object.fromEntries(FILTERS.map((name) => [name, take(findings[name])])) as Record<FilterName, T>;

/** With the equivalent translations, this is the sum of what the steps removed and the three sets. */
export const countRead = ({ stats, counts }: BuildResult): number => stats.read + counts.frozenOnly;

/** The pairs that each step removed, in the steps' order. */
export const countRemoved = ({ stats, counts }: BuildResult): Record<BuildStep, number> => ({
  songs: stats.songs,
  rules: stats.rules.reduce((sum, { removed }) => sum + removed, 0),
  ...byCheck(stats, ({ removed }) => removed),
  duplicates: counts.duplicates,
  overlap: counts.overlap,
  heldEpisodes: counts.heldEpisodes,
  heldSeries: counts.heldSeries,
  nearDuplicates: counts.nearDuplicates,
});
