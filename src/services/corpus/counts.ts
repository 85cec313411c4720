// Counting sentences takes the joint model, so it is done apart from saving, and kept until an episode changes.
import { pairsOf } from '../../corpus/pairs';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { isUncounted, readPairCounts, writePairCounts } from '../library/pair-counts';

/** The counts are written, and so shown, after so many episodes. */
const BATCH = 250;

/** Brings the counts of the pairs that each episode exports up to date. */
export async function countPairs(library: Library): Promise<void> {
  const listings = await listEpisodes(library);
  const known = await readPairCounts(library);
  const ids = new Set(listings.map(({ id }) => id));
  const counts = new Map([...known].filter(([id]) => ids.has(id)));
  const waiting = listings.filter((listing) => isUncounted(listing, known));
  for (let from = 0; from < waiting.length; from += BATCH) {
    const revisions = new Map(waiting.slice(from, from + BATCH).map(({ id, revision }) => [id, revision]));
    for await (const episode of readEpisodes(library, [...revisions.keys()]))
      counts.set(episode.id, { revision: revisions.get(episode.id)!, pairs: pairsOf(episode).pairs.length });
    await writePairCounts(library, counts);
  }
}
