// Finding frozen sets in a corpus that has since been corrected, regrouped, renamed, or exported and read back.
import { addTo, commonest, groupBy } from '../../base/collections';
import type { HeldPair, Sets } from '../../formats/training/sets';
import { episodeIdOf, loadEach, type SpilledBatch } from '../build/spill';
import { keysOf, mixed } from '../keys';
import { findTitles, matchByText, originOf } from './by-text';
import { CueIndex } from './cue-index';

export interface Spot {
  readonly batch: SpilledBatch;
  readonly at: number;
}

/** Where the cues of a set's pair are. `whole` has them all and no others. */
export interface Found {
  whole?: Spot;
  readonly parts: Spot[];
}

export interface Located {
  /** Under the corpus's titles and episode ids. */
  readonly sets: Sets;
  /** Of the development set's pairs, then the test set's. */
  readonly found: readonly Found[];
}

/** A pair of the sets while it is looked for. */
interface Sought extends Found {
  readonly pair: HeldPair;
  address?: Pick<HeldPair, 'id' | 'bookmark'>;
}

async function findByBookmark(sought: readonly Sought[], batches: readonly SpilledBatch[]): Promise<void> {
  const index = new CueIndex(sought, ({ pair }) => pair);
  const present = new Set(batches.map(episodeIdOf));
  for await (const [batch, { idAt, bookmarkAt }] of loadEach(index.size ? batches : [])) {
    for (let at = 0; at < batch.size; at++) {
      const bookmark = batch.has(at, 'equivalent') ? undefined : bookmarkAt(at);
      if (!bookmark) continue;
      // Sets that were drawn from an export know their pairs by id alone.
      const id = batch.head.part ? undefined : idAt(at);
      for (const one of index.find(bookmark, id)) {
        // Another translation may have been aligned with one of the same files.
        if (bookmark.id !== originOf(one.pair) && present.has(originOf(one.pair))) continue;
        one.parts.push({ batch, at });
        if (one.pair.id === idAt(at)) one.whole ??= { batch, at };
      }
    }
  }
}

async function findByText(lost: readonly Sought[], sets: Sets, batches: readonly SpilledBatch[]): Promise<void> {
  const titles = findTitles(
    lost.map(({ pair }) => pair),
    batches,
  );
  // Earlier versions did keep the ids of held-out episodes.
  const byId = new Map(batches.map(({ head }) => [head.id, head.episode]));
  for (const { id, episode } of sets.heldEpisodes ?? []) if (byId.has(id)) titles.set(episode, byId.get(id)!);

  const byTitle = groupBy(lost, ({ pair }) => titles.get(originOf(pair)));
  for await (const [batch, texts] of loadEach(batches.filter(({ head }) => byTitle.has(head.episode)))) {
    // The parts of a table that is read from its file all have its title.
    const isInReach = ({ row }: HeldPair): boolean =>
      batch.head.id !== undefined || (batch.rows[0] <= row && row <= batch.rows[batch.size - 1]);
    const own = byTitle.get(batch.head.episode)!.filter(({ pair, whole }) => !whole && isInReach(pair));
    const pairs = own.map(({ pair }) => pair);
    matchByText(pairs, batch, texts).forEach(({ whole, parts }, n) => {
      own[n].parts.push(...parts.map((at) => ({ batch, at })));
      if (whole !== undefined) own[n].whole = { batch, at: whole };
      const bookmarks = (whole === undefined ? parts : [whole]).flatMap((at) => texts.bookmarkAt(at) ?? []);
      if (!bookmarks.length) return;
      own[n].address = {
        id: pairs[n].id ?? (whole === undefined ? undefined : texts.idAt(whole)),
        bookmark: { id: bookmarks[0].id, ranges: bookmarks.flatMap(({ ranges }) => ranges) },
      };
    });
  }
}

/** The tables that have most of their pairs of the sets in other rows, as an export of many episodes does. */
function findCollections(sets: Sets, batches: readonly SpilledBatch[]): Set<string> {
  const rows = new Map([...sets.dev, ...sets.test].map(({ texts, row }) => [mixed(...keysOf(texts)), row]));
  const tables = groupBy(
    batches.filter(({ head }) => head.isTable),
    ({ head }) => head.series,
  );
  const collections = new Set<string>();
  for (const [series, parts] of tables) {
    const [present, inPlace] = [new Set<number>(), new Set<number>()];
    for (const part of parts) {
      for (let at = 0; at < part.size; at++) {
        const key = mixed(...part.keysAt(at));
        if (rows.has(key)) present.add(key);
        if (rows.get(key) === part.rows[at]) inPlace.add(key);
      }
    }
    if (present.size > 0 && 2 * inPlace.size <= present.size) collections.add(series);
  }
  return collections;
}

/** Each episode by its id, and by the id or title that it had when the sets were drawn from it. */
function findEpisodes(
  sought: readonly Sought[],
  batches: readonly SpilledBatch[],
  collections: ReadonlySet<string>,
): Map<string, SpilledBatch> {
  const episodes = new Map(batches.map((batch) => [episodeIdOf(batch), batch]));
  const foundIn = new Map<string, SpilledBatch[]>();
  for (const { pair, whole, parts } of sought) {
    for (const { batch, at } of whole ? [whole] : parts)
      // A table that has an episode's pairs among others is not that episode.
      if (!batch.head.isTable || (batch.rows[at] === pair.row && !collections.has(batch.head.series)))
        addTo(foundIn, originOf(pair), batch);
  }
  for (const [origin, found] of foundIn) if (!episodes.has(origin)) episodes.set(origin, commonest(found)!);
  return episodes;
}

function presentHolding(sets: Sets, episodes: ReadonlyMap<string, SpilledBatch>): Partial<Sets> {
  const drawn = [...sets.dev, ...sets.test].map((pair) => ({ id: originOf(pair), series: pair.series }));
  const ofSeries = [...(sets.seriesEpisodes ?? drawn.filter(({ series }) => sets.heldSeries.includes(series)))];
  const bySeries = groupBy(ofSeries, ({ series }) => series);
  function presentName(series: string): string {
    const names = (bySeries.get(series) ?? []).flatMap(({ id }) => episodes.get(id)?.head.series ?? []);
    return commonest(names) ?? series;
  }
  const names = new Map(sets.heldSeries.map((series) => [series, presentName(series)]));
  const isOld = sets.test.some(({ bookmark }) => !bookmark);
  return {
    heldSeries: [...new Set(names.values())],
    heldEpisodes: sets.heldEpisodes?.map((held) => {
      const batch = episodes.get(held.id) ?? (isOld ? episodes.get(held.episode) : undefined);
      return batch && !batch.head.isTable ? { id: episodeIdOf(batch), episode: batch.head.episode } : held;
    }),
    seriesEpisodes: [...new Map(ofSeries.map(({ id, series }) => [id, series]))].map(([id, series]) => ({
      id: episodes.has(id) ? episodeIdOf(episodes.get(id)!) : id,
      series: names.get(series) ?? series,
    })),
  };
}

/** Pairs that have no bookmark get one, which is all the migration that the sets of earlier versions need. */
export async function locateSets(sets: Sets, batches: readonly SpilledBatch[]): Promise<Located> {
  const sought = [...sets.dev, ...sets.test].map((pair): Sought => ({ pair, parts: [] }));
  await findByBookmark(sought, batches);
  const collections = findCollections(sets, batches);
  const episodesByCue = findEpisodes(sought, batches, collections);
  const lost = sought.filter(
    ({ pair, parts }) => !parts.length && !(pair.bookmark && episodesByCue.has(originOf(pair))),
  );
  if (lost.length) await findByText(lost, sets, batches);

  const episodes = findEpisodes(sought, batches, collections);
  const pairs = sought.map(({ pair, address }) => {
    const { series, episode } = episodes.get(originOf(pair))?.head ?? pair;
    return { ...pair, ...address, series, episode };
  });
  const [dev, test] = [pairs.slice(0, sets.dev.length), pairs.slice(sets.dev.length)];
  return { sets: { ...sets, ...presentHolding(sets, episodes), dev, test }, found: sought };
}
