// Spot checks are settings, one a pair, so a full backup carries them and two people's add up.
import { sum } from '../../base/collections';
import { languagePairOf } from '../../corpus/batch';
import { measureShares, type EpisodeSize, type Shares, type SpotCheck } from '../../corpus/quality';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';
import { readSettings } from '../library/settings';

export const SPOT_CHECK = 'quality/';

/** By the rest of their keys. One that was taken back is null, which outlasts an older backup in a merge. */
export const readSpotChecks = (library: Library): Promise<Map<string, SpotCheck | null>> =>
  readSettings(library, SPOT_CHECK);

/** The episodes of these two languages. */
export const readPool = async (library: Library, languages: Pair<string>): Promise<(EpisodeSize & { id: string })[]> =>
  (await listEpisodes(library))
    .filter((listing) => !listing.damaged && languagePairOf(listing.languages) === languagePairOf(languages))
    .map(({ id, series, madeWith, rows }) => ({ id, series, madeWith, size: sum(Object.values(rows)) }));

/** The editor once kept a tally of its own: whether a pair was right, under its episode's id and first cue. */
async function readTally(library: Library, pool: readonly EpisodeSize[]): Promise<SpotCheck[]> {
  const versions = new Map(pool.map(({ id, madeWith }) => [id, madeWith]));
  return Array.from(await readSettings<boolean>(library, 'spot-check/'), ([key, isGood]) => {
    const [id] = key.split('/');
    return { id, isGood, madeWith: versions.get(id) };
  });
}

export async function readShares(library: Library, pool: readonly EpisodeSize[]): Promise<Shares> {
  const checks = [...(await readSpotChecks(library)).values()].filter((check) => check !== null);
  return measureShares([...checks, ...(await readTally(library, pool))], pool);
}
