// Checks a round's items against the library. What was found is cached, so an episode is read once for each change.
import { addTo } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import type { Findings } from '../../review/results/cases';
import { Rows, UNTOUCHED, type Finding } from '../../review/results/rows';
import { CHUNK, type Item, type LedRound } from '../../review/round/round';
import type { Library, Listing } from '../library';
import { readCache, writeCache } from '../library/cache';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { roundCacheKey } from './parts';
import { chunksOf } from './reading';

interface Checked {
  readonly revision: number;
  /** By item, for those that are not simply as they were drawn. */
  readonly found: Map<number, Finding>;
}

const untouched = ({ revision }: Listing): Checked => ({ revision, found: new Map() });

/** For a round just drawn from these episodes. */
export const noteUntouched = (library: Library, round: string, listings: readonly Listing[]): Promise<void> =>
  writeCache(library, roundCacheKey(round), new Map(listings.map((listing) => [listing.id, untouched(listing)])));

async function check(
  library: Library,
  round: LedRound,
  episodes: ReadonlyMap<string, Checked>,
  onProgress?: OnProgress,
): Promise<void> {
  const drawn = new Map<string, [number, Item][]>();
  for await (const chunk of chunksOf(library, round, undefined, ['items'])) {
    chunk.items.forEach((item, place) => {
      for (const id of item.episodes ?? []) {
        if (episodes.has(id)) addTo(drawn, id, [chunk.number * CHUNK + place, item]);
      }
    });
  }
  let done = 0;
  for await (const episode of readEpisodes(library, [...drawn.keys()])) {
    const rows = new Rows(episode, round);
    for (const [number, item] of drawn.get(episode.id) ?? []) {
      const finding = rows.find(item);
      if (!finding.isSame || finding.written.length) episodes.get(episode.id)?.found.set(number, finding);
    }
    onProgress?.(++done, drawn.size);
  }
}

export async function findingsOf(library: Library, round: LedRound, onProgress?: OnProgress): Promise<Findings> {
  // Systems' outputs and dictionary entries are not in the library.
  if (!round.plan.filter) return () => [UNTOUCHED];
  const cached = await readCache<Map<string, Checked>>(library, roundCacheKey(round.id));
  const [episodes, changed] = [new Map<string, Checked>(), new Map<string, Checked>()];
  for (const listing of (await listEpisodes(library)).filter(({ damaged }) => !damaged)) {
    const known = cached?.get(listing.id);
    const checked = known?.revision === listing.revision ? known : untouched(listing);
    episodes.set(listing.id, checked);
    if (checked !== known) changed.set(listing.id, checked);
  }
  if (changed.size) {
    await check(library, round, changed, onProgress);
    await writeCache(library, roundCacheKey(round.id), episodes);
  }
  return (item, number) =>
    (item.episodes ?? [])
      .filter((id) => episodes.has(id))
      .map((id) => episodes.get(id)?.found.get(number) ?? UNTOUCHED);
}
