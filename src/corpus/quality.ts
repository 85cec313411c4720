// The share of good pairs, from people's spot checks.
import { groupBy, sum } from '../base/collections';
import { wilsonInterval } from '../base/statistics';

/** An episode, as part of what spot checks are drawn from. */
export interface EpisodeSize {
  readonly id?: string;
  readonly series: string;
  readonly madeWith?: string;
  /** Its rows, whatever their state. */
  readonly size: number;
}

export interface SpotCheck {
  /** Of the episode. */
  readonly id: string;
  readonly isGood: boolean;
  readonly madeWith?: string;
  /** The sizes, at the time, of its series and of the corpus, if it was drawn from the whole of them. */
  readonly seriesSize?: number;
  readonly corpusSize?: number;
}

export interface Share {
  /** `good / checked`, unless it is weighted. */
  readonly value: number;
  readonly good: number;
  readonly checked: number;
  /** Wilson's, at 95%. */
  readonly interval: readonly [low: number, high: number];
  /** Each episode's own share counts by the episode's size. */
  readonly isWeighted?: true;
}

export interface Shares {
  readonly corpus?: Share;
  readonly bySeries: ReadonlyMap<string, Share>;
  readonly byEpisode: ReadonlyMap<string, Share>;
  /** Of the episodes that were checked on their own, taken together, while they are not the whole corpus. */
  readonly part?: Share & { readonly episodes: number };
  /** Checks of the corpus as it no longer is, which its share leaves out. */
  readonly lapsed: number;
}

/** A sample speaks for what it was drawn from until that has grown or shrunk by this factor. */
const MOST_DRIFT = 1.25;

export const sizeOf = (pool: readonly EpisodeSize[]): number => pool.reduce((sum, { size }) => sum + size, 0);

const isAlike = (then: number | undefined, now: number): boolean =>
  then !== undefined && Math.max(then / now, now / then) <= MOST_DRIFT;

/** Whether a pair's former check counts wherever a new one would. */
export const stillCounts = (former: SpotCheck, next: Omit<SpotCheck, 'isGood'>): boolean =>
  former.madeWith === next.madeWith &&
  (!next.seriesSize || isAlike(former.seriesSize, next.seriesSize)) &&
  (!next.corpusSize || isAlike(former.corpusSize, next.corpusSize));

const countGood = (checks: readonly SpotCheck[]): number => checks.filter(({ isGood }) => isGood).length;

function plainShare(checks: readonly SpotCheck[]): Share | undefined {
  const [good, checked] = [countGood(checks), checks.length];
  return checked ? { value: good / checked, good, checked, interval: wilsonInterval(good, checked) } : undefined;
}

type ChecksByEpisode = ReadonlyMap<string | undefined, readonly SpotCheck[]>;

/**
 * The share in these episodes, from the checks that were `drawn` from them all. Once every episode has a check, however
 * drawn, each is a stratum instead, if that is worth more checks (Kish's effective sample size).
 */
function shareIn(
  episodes: readonly EpisodeSize[],
  drawn: readonly SpotCheck[],
  all: ChecksByEpisode,
): Share | undefined {
  const size = sizeOf(episodes);
  const strata = episodes
    .filter((episode) => episode.size)
    .map((episode) => ({ weight: episode.size / size, checks: all.get(episode.id) ?? [] }));
  const checks = strata.flatMap((stratum) => stratum.checks);
  // An episode with no check brings this to 0.
  const effective = 1 / sum(strata.map((stratum) => stratum.weight ** 2 / stratum.checks.length));
  if (checks.length === drawn.length || effective <= drawn.length) return plainShare(drawn);
  if (strata.length === 1) return plainShare(checks);
  const value = Math.min(
    1,
    sum(strata.map((stratum) => (stratum.weight * countGood(stratum.checks)) / stratum.checks.length)),
  );
  const interval = wilsonInterval(value * effective, effective);
  return { value, good: countGood(checks), checked: checks.length, interval, isWeighted: true };
}

/** A check that was drawn from a part of a series or of the corpus never tilts the share of the whole. */
export function measureShares(checks: readonly SpotCheck[], pool: readonly EpisodeSize[]): Shares {
  const episodes = new Map(pool.map((episode) => [episode.id, episode]));
  const known = checks.filter(({ id }) => episodes.has(id));
  const current = known.filter(({ id, madeWith }) => episodes.get(id)!.madeWith === madeWith);
  const all = groupBy(current, ({ id }) => id);
  const byEpisode = new Map(Array.from(all, ([id, own]) => [id, plainShare(own)!]));

  const members = groupBy(pool, ({ series }) => series);
  const bySeries = new Map<string, Share>();
  for (const [series, own] of groupBy(current, ({ id }) => episodes.get(id)!.series)) {
    const size = sizeOf(members.get(series)!);
    const share = shareIn(
      members.get(series)!,
      own.filter(({ seriesSize }) => isAlike(seriesSize, size)),
      all,
    );
    if (share) bySeries.set(series, share);
  }

  const size = sizeOf(pool);
  const corpus = shareIn(
    pool,
    current.filter(({ corpusSize }) => isAlike(corpusSize, size)),
    all,
  );
  const alone = [...all]
    .filter(([, own]) => own.some(({ seriesSize }) => !seriesSize))
    .map(([id]) => episodes.get(id)!);
  const hasAll = corpus?.checked === current.length;
  const part = hasAll ? undefined : shareIn(alone, [], all);
  const ofCorpus = (some: readonly SpotCheck[]): SpotCheck[] => some.filter(({ corpusSize }) => corpusSize);
  const lapsed = ofCorpus(known).length - (hasAll ? ofCorpus(current).length : (corpus?.checked ?? 0));
  return { corpus, bySeries, byEpisode, part: part && { ...part, episodes: alone.length }, lapsed };
}
