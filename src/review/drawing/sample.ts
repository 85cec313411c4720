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

interface Drawn {
  readonly rank: number;
  readonly item: Item & { readonly bookmarks: string[] };
}

/**
 * The `size` distinct pairs of lowest rank in a stream of any length. With a seeded hash for a rank, that is a random
 * sample in random order, whatever order the pairs come in. A repeated pair is one item, which knows all its copies.
 */
export class Sample {
  private drawn = new Map<string, Drawn>();
  private cutoff = Infinity;

  constructor(private readonly size: number) {}

  /** `bookmark` is called only for a pair that may be drawn. */
  offer({ source, target, context }: Item, bookmark: () => string, rank: number): void {
    if (rank > this.cutoff) return;
    const key = `${source}\t${target}`;
    const known = this.drawn.get(key);
    if (known) known.item.bookmarks.push(bookmark());
    else this.drawn.set(key, { rank, item: { source, target, context, bookmarks: [bookmark()] } });
    if (this.drawn.size <= this.size * 1.5) return;
    const kept = this.lowest();
    this.drawn = new Map(kept);
    this.cutoff = kept[kept.length - 1][1].rank;
  }

  items(): Item[] {
    return this.lowest().map(([, { item }]) => item);
  }

  private lowest(): [string, Drawn][] {
    return [...this.drawn].sort((a, b) => a[1].rank - b[1].rank || (a[0] < b[0] ? -1 : 1)).slice(0, this.size);
  }
}
