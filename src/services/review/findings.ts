// Checks a round's items against the library. What was found is cached, so an episode is read once for each change.
import { addTo } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import type { Findings } from '../../review/results/cases';
import { Rows, UNTOUCHED, type Finding } from '../../review/results/rows';
import { CHUNK, type Item, type LedRound } from '../../review/round/round';
import type { Library, Listing } from '../library';
import { readEpisodes } from '../library/episodes';
import { updateScan, writeScan } from '../library/scan';
import { chunksOf } from './reading';

/** By item, for those that are not simply as they were drawn. */
type Found = Map<number, Finding>;

/** For a round just drawn from these episodes. */
export const noteUntouched = (library: Library, round: string, listings: readonly Listing[]): Promise<unknown> =>
  writeScan<Found>(
    library,
    `round/${round}`,
    listings.map(({ id, revision }) => ({ id, revision, found: new Map() })),
  );

/** Reads only those of the episodes that items were drawn from. */
async function* check(
  library: Library,
  round: LedRound,
  ids: readonly string[],
  onProgress?: OnProgress,
): AsyncGenerator<[string, Found]> {
  const wanted = new Set(ids);
  const drawn = new Map<string, [number, Item][]>();
  for await (const chunk of chunksOf(library, round, undefined, ['items'])) {
    chunk.items.forEach((item, place) => {
      for (const id of item.episodes ?? []) {
        if (wanted.has(id)) addTo(drawn, id, [chunk.number * CHUNK + place, item]);
      }
    });
  }
  for (const id of ids) if (!drawn.has(id)) yield [id, new Map()];
  let done = 0;
  for await (const episode of readEpisodes(library, [...drawn.keys()])) {
    const rows = new Rows(episode, round);
    const found: Found = new Map();
    for (const [number, item] of drawn.get(episode.id) ?? []) {
      const finding = rows.find(item);
      if (!finding.isSame || finding.written.length) found.set(number, finding);
    }
    yield [episode.id, found];
    onProgress?.(++done, drawn.size);
  }
}

export async function findingsOf(library: Library, round: LedRound, onProgress?: OnProgress): Promise<Findings> {
  // Systems' outputs and dictionary entries are not in the library.
  if (!round.plan.filter) return () => [UNTOUCHED];
  const found = await updateScan(library, `round/${round.id}`, undefined, (ids) =>
    check(library, round, ids, onProgress),
  );
  return (item, number) =>
    (item.episodes ?? []).filter((id) => found.has(id)).map((id) => found.get(id)!.get(number) ?? UNTOUCHED);
}
