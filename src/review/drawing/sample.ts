import { addTo } from '../../base/collections';
import { shuffled, seeded } from '../../base/random';
import type { Population, Item } from '../round/round';

/** Whether a pair's texts pass the filter. Which pairs are offered at all is the caller's part. */
export function passes(
  { source, target }: Item,
  { containing, shortest = 0, longest = Infinity }: Population,
): boolean {
  if (containing && !source.includes(containing) && !target.includes(containing)) return false;
  // A text has at least half as many characters as it has UTF-16 units, so most need no counting.
  if (target.length >= 2 * shortest && target.length <= longest) return true;
  const { length } = [...target];
  return length >= shortest && length <= longest;
}

export const sampleOf = <T>(values: readonly T[], size: number, seed: number): T[] =>
  shuffled(values, seeded(seed)).slice(0, size);

interface Drawn extends Item {
  readonly episodes: string[];
  readonly bookmarks: string[];
}

const inTextOrder = (a: Item, b: Item): number => (`${a.source}\t${a.target}` < `${b.source}\t${b.target}` ? -1 : 1);

/**
 * The `size` distinct pairs of lowest rank in a stream of any length. With a seeded hash for a rank, that is a random
 * sample in random order, whatever order the pairs come in. A repeated pair is one item, which knows all its copies.
 */
export class Sample {
  /** Pairs that differ only in punctuation share a rank. */
  private readonly byRank = new Map<number, Drawn[]>();
  private cutoff = Infinity;

  constructor(private readonly size: number) {}

  /** `bookmark` is called only for a pair that may be drawn. */
  offer({ source, target, context }: Item, episode: string, bookmark: () => string, rank: number): void {
    if (rank > this.cutoff) return;
    const known = this.byRank.get(rank)?.find((item) => item.source === source && item.target === target);
    if (known) {
      if (known.episodes.at(-1) !== episode) known.episodes.push(episode);
      known.bookmarks.push(bookmark());
    } else addTo(this.byRank, rank, { source, target, context, episodes: [episode], bookmarks: [bookmark()] });
    if (this.byRank.size <= this.size * 1.5) return;
    const ranks = this.ranks();
    this.cutoff = ranks[this.size - 1];
    for (const high of ranks.subarray(this.size)) this.byRank.delete(high);
  }

  items(): Item[] {
    const items: Item[] = [];
    for (const rank of this.ranks()) items.push(...this.byRank.get(rank)!.sort(inTextOrder));
    return items.slice(0, this.size);
  }

  private ranks(): Float64Array {
    return Float64Array.from(this.byRank.keys()).sort();
  }
}
