// Spot checks are settings, one a pair, so a full backup carries them and two people's add up.
import { measureShares, type EpisodeSize, type Shares, type SpotCheck } from '../../corpus/quality';
import type { Library, Listing } from '../library';
import { readSettings } from '../library/settings';

export const SPOT_CHECK = 'quality/';

/** By the rest of their keys. One that was taken back is null, which outlasts an older backup in a merge. */
export const readSpotChecks = (library: Library): Promise<Map<string, SpotCheck | null>> =>
  readSettings(library, SPOT_CHECK);

export const poolOf = (listings: readonly Listing[]): EpisodeSize[] =>
  listings.map(({ id, series, madeWith, rows }) => ({
    id,
    series,
    madeWith,
    size: Object.values(rows).reduce((sum, count) => sum + count),
  }));

export async function readShares(library: Library, pool: readonly EpisodeSize[]): Promise<Shares> {
  const checks = [...(await readSpotChecks(library)).values()].filter((check) => check !== null);
  return measureShares(checks, pool);
}
