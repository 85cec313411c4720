// Drawing the development and test sets. Every pair, episode and series gets a rank from its content and the seed,
// so the sets do not depend on the order of the input.
import { groupBy, groupsOf } from '../../base/collections';
import { HELD_SETS, SETS_VERSION, type HeldSet, type Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { episodeIdOf, type SpilledBatch } from '../build/spill';
import { mixed, pairKeyFor, textKey } from '../keys';
import { SET_SIZE, type Settings } from '../settings';
import { countCandidates, leastScoreToDraw, loadPairs, spotsIn } from './candidates';
import { findFranchises, type FranchiseOf } from './franchises';
import { groupCopies, listLines } from './holding';
import type { Located, Spot } from './locate';

/** Unless a size is asked for, a set has at most the first share of the corpus, and the two sets' episodes the second. */
const LARGEST_SHARE = { ofSet: 1 / 8, ofGroups: 2 / 5 };
/** Candidates looked at for each place in the sets, since some will share a side with a better one. */
const SPARE = 4;
/** One for each set and one for training. */
const FEWEST_GROUPS = 3;
/** A franchise gives at most one of this many parts of a set, where the corpus allows. */
const PARTS = 10;
/** No more of the corpus than this is held out for that. */
const COST_OF_SPREADING = 1 / 5;
/** The share of an episode's candidates that a set must have room for, at each try. A film seldom passes the first two. */
const LEAST_USED = [3 / 4, 1 / 3, 0];
/** Held-out episodes have this share more than a set needs, to replace pairs that turn out bad. */
const RESERVE = 1 / 50;

interface Candidate extends Spot {
  readonly rank: number;
}

/** An episode with its other translations, or a series, which goes to one set whole. */
type Group = readonly SpilledBatch[];

const byRank = (a: { rank: number }, b: { rank: number }): number => a.rank - b.rank;
const sizeOf = (batches: readonly SpilledBatch[]): number => batches.reduce((sum, { size }) => sum + size, 0);

/** What a set may be drawn from. */
interface Share {
  readonly set: HeldSet;
  pairs: Candidate[];
}

class Draw {
  readonly drawn: Record<HeldSet, Candidate[]> = { dev: [], test: [] };
  /** No two pairs of the sets share a side. */
  private readonly sides = new Set<number>();
  private readonly pairKey;

  constructor(
    languages: Pair<string>,
    private readonly settings: Settings,
    private readonly leastScore: number,
    /** Unset, the sets are drawn as earlier versions drew them, with no limit for a series. */
    private readonly franchiseOf?: FranchiseOf,
  ) {
    this.pairKey = pairKeyFor(languages);
  }

  /** When the pairs run short, the two sets share what there is. */
  byPair(batches: readonly SpilledBatch[], each: number): void {
    const most = 2 * Math.floor(each / PARTS);
    const franchises = [...groupBy(batches, (batch) => this.nameOf(batch))].sort(([a], [b]) => (a < b ? -1 : 1));
    const supply = franchises.reduce((sum, [, own]) => sum + Math.min(most, countCandidates(own, this.leastScore)), 0);
    const spread = this.franchiseOf && supply >= 2 * each ? franchises.flatMap(([, own]) => this.take(own, most)) : [];
    // Franchise by franchise, so that each set gets half of each.
    const chosen = groupsOf(spread.sort(byRank).slice(0, 2 * each), ({ batch }) => this.nameOf(batch)).flat();
    const taken = [...chosen, ...this.take(batches, 2 * each - chosen.length)];
    taken.forEach((candidate, at) => this.drawn[at % 2 ? 'dev' : 'test'].push(candidate));
  }

  /**
   * Gives each group in turn to the set that has less, until both are full. Returns the groups that it took.
   * `most` is what one franchise should give to a set.
   */
  byGroup(groups: readonly Group[], each: number, most: number): Group[] {
    const total = sizeOf(groups.flat());
    const room = this.settings.size === undefined ? LARGEST_SHARE.ofGroups * total : Infinity;
    const shares: Share[] = (['test', 'dev'] as const).map((set) => ({ set, pairs: [] }));
    const held = new Set<Group>();
    let cost = 0;
    const wanted = each + (most < each ? Math.floor(each * RESERVE) : 0);
    const give = (group: Group, share?: Share): void => {
      const pairs = share && !held.has(group) && held.size < groups.length - 1 ? this.take(group, wanted) : [];
      if (!share || !pairs.length) return;
      share.pairs = share.pairs.concat(pairs);
      cost += sizeOf(group);
      held.add(group);
    };
    const inTurn = this.spreadOverSeries(groups);

    const franchises = new Set(groups.map(([first]) => this.nameOf(first))).size;
    const limit = Math.max(most, Math.ceil(each / franchises));
    // With too few franchises for the limit, an even share is not worth an episode that is hardly used.
    for (const leastUsed of limit < each ? LEAST_USED.filter((share) => share || limit === most) : []) {
      for (const group of inTurn) {
        if (held.has(group) || cost + sizeOf(group) > COST_OF_SPREADING * total) continue;
        const open = shares
          .map((share) => ({ share, usable: this.upTo(share.pairs, limit) }))
          .filter(({ usable }) => usable.length < each);
        if (!open.length) break;
        const least = Math.max(1, leastUsed * countCandidates(group, this.leastScore));
        const hasRoom = (usable: Candidate[]): boolean =>
          limit - usable.filter(({ batch }) => this.nameOf(batch) === this.nameOf(group[0])).length >= least;
        give(
          group,
          open.sort((a, b) => a.usable.length - b.usable.length).find(({ usable }) => hasRoom(usable))?.share,
        );
      }
    }

    // A group too large for a set comes last, the smallest first. A set that is still empty takes any.
    const tooLarge = inTurn.filter((group) => sizeOf(group) > room / 2).sort((a, b) => sizeOf(a) - sizeOf(b));
    for (const group of [...inTurn.filter((one) => sizeOf(one) <= room / 2), ...tooLarge]) {
      const [share] = shares
        .filter(({ pairs }) => pairs.length < wanted && (!pairs.length || cost + sizeOf(group) <= room))
        .sort((a, b) => a.pairs.length - b.pairs.length);
      give(group, share);
    }
    for (const { set, pairs } of shares) this.drawn[set] = this.drawn[set].concat(this.choose(pairs, each, most));
    return [...held];
  }

  private nameOf({ head: { series } }: SpilledBatch): string {
    return this.franchiseOf?.(series) ?? series;
  }

  /** The first `most` of each franchise. */
  private upTo(pairs: readonly Candidate[], most: number): Candidate[] {
    return groupsOf(pairs, ({ batch }) => this.nameOf(batch)).flatMap((own) => own.slice(0, most));
  }

  /** The best-ranked. A franchise gives more than `most` only as far as the set needs it, and then all give alike. */
  private choose(pairs: readonly Candidate[], count: number, most: number): Candidate[] {
    return groupsOf(pairs.toSorted(byRank), ({ batch }) => this.nameOf(batch))
      .flatMap((own) => own.map((pair, at) => ({ pair, excess: Math.max(0, at + 1 - most) })))
      .sort((a, b) => a.excess - b.excess || byRank(a.pair, b.pair))
      .slice(0, count)
      .map(({ pair }) => pair);
  }

  /** One group of each franchise, then a second of each, and so on. */
  private spreadOverSeries(groups: readonly Group[]): Group[] {
    const rankOf = (name: string): number => mixed(textKey(name), this.settings.seed);
    const ranked = groups.map((group) => ({ group, rank: rankOf(group[0].head.id ?? group[0].head.episode) }));
    return [...groupBy(ranked, ({ group }) => this.nameOf(group[0]))]
      .flatMap(([series, own]) => own.sort(byRank).map(({ group }, turn) => ({ group, turn, rank: rankOf(series) })))
      .sort((a, b) => a.turn - b.turn || byRank(a, b))
      .map(({ group }) => group);
  }

  private take(batches: readonly SpilledBatch[], count: number): Candidate[] {
    const taken: Candidate[] = [];
    if (!count) return taken;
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
      for (const { at } of spotsIn([batch], this.leastScore)) {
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

/** Series that have an episode in common, as two groups' translations under two titles do, are one. So are those of `kin`. */
function groupSeries(batches: readonly SpilledBatch[], kin: readonly Group[]): Group[] {
  const joinedTo = new Map<string, string>();
  const rootOf = (series: string): string => (joinedTo.has(series) ? rootOf(joinedTo.get(series)!) : series);
  for (const copies of kin) {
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
  const each = size ?? Math.min(SET_SIZE, Math.floor(corpusSize * LARGEST_SHARE.ofSet));
  const filled = batches.filter((batch) => batch.size);
  const held = filled.filter(({ head }) => settings.heldSeries.includes(head.series));
  const franchiseOf = settings.ids ? await findFranchises(filled) : undefined;
  const leastScore = settings.ids ? leastScoreToDraw(held.length ? held : filled, settings) : 0;
  const draw = new Draw(languages, settings, leastScore, franchiseOf);
  const episodes = groupCopies(filled.filter(({ head }) => !head.isTable));
  const kin = franchiseOf ? groupsOf(filled, ({ head }) => franchiseOf(head.series)) : [];
  const franchises = groupSeries(filled, [...episodes, ...kin]);
  const series = franchises.length >= FEWEST_GROUPS ? franchises : groupSeries(filled, episodes);
  const most = (franchiseOf && Math.floor(each / PARTS)) || each;
  let heldSeries = [...settings.heldSeries];
  let heldEpisodes: SpilledBatch[] = [];

  if (heldSeries.length) {
    draw.byPair(held, size ?? SET_SIZE);
  } else if (split === 'series' && series.length >= FEWEST_GROUPS) {
    heldSeries = draw
      .byGroup(series, each, most)
      .flatMap((group) => [...new Set(group.map(({ head }) => head.series))]);
  } else if (split !== 'pair' && episodes.length >= FEWEST_GROUPS) {
    const tables = filled.filter(({ head }) => head.isTable);
    const share = Math.round((each * countCandidates(tables)) / (countCandidates(filled) || 1));
    const fromTables = leastScore ? Math.min(share, countCandidates(tables, leastScore) >> 1) : share;
    draw.byPair(tables, fromTables);
    heldEpisodes = draw.byGroup(episodes, each - fromTables, most).flat();
  } else draw.byPair(filled, each);

  for (const set of HELD_SETS) draw.drawn[set].sort(byRank);
  const inSeries = batches.filter(({ head }) => heldSeries.includes(head.series));
  const sets: Sets = {
    version: SETS_VERSION,
    languages,
    heldSeries,
    heldEpisodes: heldEpisodes.map((batch) => ({ id: episodeIdOf(batch), episode: batch.head.episode })),
    seriesEpisodes: inSeries.map((batch) => ({ id: episodeIdOf(batch), series: batch.head.series })),
    heldLines: listLines([...heldEpisodes, ...inSeries]).sort((a, b) => a - b),
    dev: await loadPairs(draw.drawn.dev),
    test: await loadPairs(draw.drawn.test),
  };
  return { sets, found: [...draw.drawn.dev, ...draw.drawn.test].map((whole) => ({ whole, parts: [] })) };
}
