// Drawing the development and test sets. Every pair, episode and series gets a rank from its content and the seed,
// so the sets do not depend on the order of the input.
import { groupBy, groupsOf } from '../../base/collections';
import { SETS_VERSION, type HeldPair, type HeldSet, type Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { episodeIdOf, loadEach, type SpilledBatch } from '../build/spill';
import { mixed, pairKeyFor, textKey } from '../keys';
import { SET_SIZE, type Settings } from '../settings';
import { groupCopies, listLines } from './holding';
import type { Located, Spot } from './locate';

/** Unless a size is asked for, a set has at most the first share of the corpus, and the two sets' episodes the second. */
const LARGEST_SHARE = { ofSet: 1 / 8, ofGroups: 2 / 5 };
/** Candidates looked at for each place in the sets, since some will share a side with a better one. */
const SPARE = 4;
/** One for each set and one for training. */
const FEWEST_GROUPS = 3;

interface Candidate extends Spot {
  readonly rank: number;
}

/** An episode with its other translations, or a series, which goes to one set whole. */
type Group = readonly SpilledBatch[];

const byRank = (a: { rank: number }, b: { rank: number }): number => a.rank - b.rank;
const sizeOf = (batches: readonly SpilledBatch[]): number => batches.reduce((sum, { size }) => sum + size, 0);

function countCandidates(batches: readonly SpilledBatch[]): number {
  let count = 0;
  for (const batch of batches) for (let at = 0; at < batch.size; at++) if (batch.has(at, 'mayBeDrawn')) count++;
  return count;
}

class Draw {
  readonly drawn: Record<HeldSet, Candidate[]> = { dev: [], test: [] };
  /** No two pairs of the sets share a side. */
  private readonly sides = new Set<number>();
  private readonly pairKey;

  constructor(
    languages: Pair<string>,
    private readonly settings: Settings,
  ) {
    this.pairKey = pairKeyFor(languages);
  }

  /** When the pairs run short, the two sets share what there is. */
  byPair(batches: readonly SpilledBatch[], each: number): void {
    const taken = this.take(batches, 2 * each);
    taken.forEach((candidate, at) => this.drawn[at % 2 ? 'dev' : 'test'].push(candidate));
  }

  /** Gives each group in turn to the set that has less, until both are full. Returns the groups that it took. */
  byGroup(groups: readonly Group[], each: number): Group[] {
    const room = this.settings.size === undefined ? LARGEST_SHARE.ofGroups * sizeOf(groups.flat()) : Infinity;
    const shares = (['test', 'dev'] as const).map((set) => ({ set, pairs: [] as Candidate[] }));
    const held: Group[] = [];
    let cost = 0;
    const inTurn = this.spreadOverSeries(groups);
    // A group too large for a set comes last, the smallest first. A set that is still empty takes any.
    const tooLarge = inTurn.filter((group) => sizeOf(group) > room / 2).sort((a, b) => sizeOf(a) - sizeOf(b));
    for (const group of [...inTurn.filter((one) => sizeOf(one) <= room / 2), ...tooLarge]) {
      const [share] = shares
        .filter(({ pairs }) => pairs.length < each && (!pairs.length || cost + sizeOf(group) <= room))
        .sort((a, b) => a.pairs.length - b.pairs.length);
      const pairs = share && held.length < groups.length - 1 ? this.take(group, each) : [];
      if (!pairs.length) continue;
      share.pairs = share.pairs.concat(pairs);
      cost += sizeOf(group);
      held.push(group);
    }
    for (const { set, pairs } of shares) this.drawn[set] = this.drawn[set].concat(pairs.sort(byRank).slice(0, each));
    return held;
  }

  /** One group of each series, then a second of each, and so on. */
  private spreadOverSeries(groups: readonly Group[]): Group[] {
    const rankOf = (name: string): number => mixed(textKey(name), this.settings.seed);
    const ranked = groups.map((group) => ({ group, rank: rankOf(group[0].head.id ?? group[0].head.episode) }));
    return [...groupBy(ranked, ({ group }) => group[0].head.series)]
      .flatMap(([series, own]) => own.sort(byRank).map(({ group }, turn) => ({ group, turn, rank: rankOf(series) })))
      .sort((a, b) => a.turn - b.turn || byRank(a, b))
      .map(({ group }) => group);
  }

  private take(batches: readonly SpilledBatch[], count: number): Candidate[] {
    const taken: Candidate[] = [];
    for (const candidate of this.best(batches, Math.max(count, 2 * (this.settings.size ?? SET_SIZE)) * SPARE)) {
      if (taken.length === count) break;
      const keys = candidate.batch.keysAt(candidate.at);
      if (keys.some((key) => this.sides.has(key))) continue;
      for (const key of keys) this.sides.add(key);
      taken.push(candidate);
    }
    return taken;
  }

  /** The best-ranked distinct pairs, found without holding many more than those. */
  private best(batches: readonly SpilledBatch[], count: number): Candidate[] {
    let found = new Map<number, Candidate>();
    let worstRank = Infinity;
    const sorted = (): Candidate[] => [...found.values()].sort(byRank).slice(0, count);
    for (const batch of batches) {
      for (let at = 0; at < batch.size; at++) {
        if (!batch.has(at, 'mayBeDrawn')) continue;
        const rank = mixed(this.pairKey(batch.keysAt(at)), this.settings.seed);
        if (rank <= worstRank && !found.has(rank)) found.set(rank, { batch, at, rank });
      }
      if (found.size <= 2 * count) continue;
      const best = sorted();
      found = new Map(best.map((candidate) => [candidate.rank, candidate]));
      worstRank = best.at(-1)?.rank ?? 0;
    }
    return sorted();
  }
}

async function loadPairs({ dev, test }: Draw['drawn']): Promise<Record<HeldSet, HeldPair[]>> {
  const byBatch = groupBy([...dev, ...test], ({ batch }) => batch);
  const loaded = new Map<Candidate, HeldPair>();
  for await (const [batch, { textsAt, extrasAt, idAt, bookmarkAt }] of loadEach([...byBatch.keys()])) {
    const { series, episode } = batch.head;
    for (const candidate of byBatch.get(batch)!) {
      const { at } = candidate;
      const { forms } = extrasAt(at);
      // Copied, since a slice of a text keeps the whole text in memory.
      const texts = structuredClone(textsAt(at));
      const address = structuredClone({ id: idAt(at), bookmark: bookmarkAt(at) });
      loaded.set(candidate, { ...address, texts, series, episode, row: batch.rows[at], ...(forms && { forms }) });
    }
  }
  const inOrder = (set: Candidate[]): HeldPair[] => set.sort(byRank).map((candidate) => loaded.get(candidate)!);
  return { dev: inOrder(dev), test: inOrder(test) };
}

/** Series that have an episode in common, as two groups' translations under two titles do, are one. */
function groupSeries(batches: readonly SpilledBatch[], episodes: readonly Group[]): Group[] {
  const joinedTo = new Map<string, string>();
  const rootOf = (series: string): string => (joinedTo.has(series) ? rootOf(joinedTo.get(series)!) : series);
  for (const copies of episodes) {
    const [root, ...others] = new Set(copies.map(({ head }) => rootOf(head.series)));
    for (const other of others) joinedTo.set(other, root);
  }
  const inOrder = batches.toSorted((a, b) => Number(joinedTo.has(a.head.series)) - Number(joinedTo.has(b.head.series)));
  return groupsOf(inOrder, ({ head }) => rootOf(head.series));
}

/** With too few series the sets are drawn by episode, and with too few episodes by pair. */
export async function drawSets(
  batches: readonly SpilledBatch[],
  languages: Pair<string>,
  settings: Settings,
  corpusSize: number,
): Promise<Located> {
  const { size, split } = settings;
  const draw = new Draw(languages, settings);
  const each = size ?? Math.min(SET_SIZE, Math.floor(corpusSize * LARGEST_SHARE.ofSet));
  const filled = batches.filter((batch) => batch.size);
  const episodes = groupCopies(filled.filter(({ head }) => !head.isTable));
  const series = groupSeries(filled, episodes);
  let heldSeries = [...settings.heldSeries];
  let heldEpisodes: SpilledBatch[] = [];

  if (heldSeries.length) {
    const held = filled.filter(({ head }) => heldSeries.includes(head.series));
    draw.byPair(held, size ?? SET_SIZE);
  } else if (split === 'series' && series.length >= FEWEST_GROUPS) {
    heldSeries = draw.byGroup(series, each).flatMap((group) => [...new Set(group.map(({ head }) => head.series))]);
  } else if (split !== 'pair' && episodes.length >= FEWEST_GROUPS) {
    const tables = filled.filter(({ head }) => head.isTable);
    const fromTables = Math.round((each * countCandidates(tables)) / (countCandidates(filled) || 1));
    draw.byPair(tables, fromTables);
    heldEpisodes = draw.byGroup(episodes, each - fromTables).flat();
  } else draw.byPair(filled, each);

  const inSeries = batches.filter(({ head }) => heldSeries.includes(head.series));
  const sets: Sets = {
    version: SETS_VERSION,
    languages,
    heldSeries,
    heldEpisodes: heldEpisodes.map((batch) => ({ id: episodeIdOf(batch), episode: batch.head.episode })),
    seriesEpisodes: inSeries.map((batch) => ({ id: episodeIdOf(batch), series: batch.head.series })),
    heldLines: listLines([...heldEpisodes, ...inSeries]).sort((a, b) => a - b),
    ...(await loadPairs(draw.drawn)),
  };
  return { sets, found: [...draw.drawn.dev, ...draw.drawn.test].map((whole) => ({ whole, parts: [] })) };
}
