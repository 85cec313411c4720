// The share of good pairs, from people's spot checks.
import { groupBy } from '../base/collections';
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
  /** The size of its series when it was drawn, and of the corpus if it was drawn from all of that. */
  readonly seriesSize: number;
  readonly corpusSize?: number;
}

export interface Share {
  readonly good: number;
  readonly checked: number;
  /** Wilson's, at 95%. */
  readonly interval: readonly [low: number, high: number];
}

export interface Shares {
  readonly corpus?: Share;
  readonly bySeries: ReadonlyMap<string, Share>;
  /** Checks of the corpus as it no longer is, which its share leaves out. */
  readonly lapsed: number;
}

/** A sample speaks for what it was drawn from until that has grown or shrunk by this factor. */
const MOST_DRIFT = 1.25;

export const sizeOf = (pool: readonly EpisodeSize[]): number => pool.reduce((sum, { size }) => sum + size, 0);

const isAlike = (then: number, now: number): boolean => Math.max(then / now, now / then) <= MOST_DRIFT;

/** Whether a pair's former check counts wherever a new one would. */
export const stillCounts = (former: SpotCheck, next: Omit<SpotCheck, 'isGood'>): boolean =>
  former.madeWith === next.madeWith &&
  (next.corpusSize ? isAlike(former.corpusSize ?? 0, next.corpusSize) : isAlike(former.seriesSize, next.seriesSize));

function shareOfGood(checks: readonly SpotCheck[]): Share | undefined {
  const good = checks.filter(({ isGood }) => isGood).length;
  return checks.length ? { good, checked: checks.length, interval: wilsonInterval(good, checks.length) } : undefined;
}

/** A check that was drawn from one series counts for that alone, since it would tilt the corpus's share. */
export function measureShares(checks: readonly SpotCheck[], pool: readonly EpisodeSize[]): Shares {
  const episodes = new Map(pool.map((episode) => [episode.id, episode]));
  const known = checks.filter(({ id }) => episodes.has(id));
  const current = known.filter(({ id, madeWith }) => episodes.get(id)!.madeWith === madeWith);
  const size = sizeOf(pool);
  const ofCorpus = current.filter(({ corpusSize }) => corpusSize && isAlike(corpusSize, size));

  const members = groupBy(pool, ({ series }) => series);
  const bySeries = new Map<string, Share>();
  for (const [series, own] of groupBy(current, ({ id }) => episodes.get(id)!.series)) {
    const now = sizeOf(members.get(series)!);
    const share = shareOfGood(own.filter(({ seriesSize }) => isAlike(seriesSize, now)));
    if (share) bySeries.set(series, share);
  }
  const lapsed = known.filter(({ corpusSize }) => corpusSize).length - ofCorpus.length;
  return { corpus: shareOfGood(ofCorpus), bySeries, lapsed };
}
