// Each pair's rank comes from its key and the seed, so the sets do not depend on the order of the input, and only the
// best-ranked few need be held while it streams by.
import type { TextPair } from '../../formats/training/lines';
import type { HeldPair } from '../../formats/training/sets';
import { keysOf, lengthOf, mixed } from '../keys';
import { SET_SIZE, type Settings } from '../settings';

/** Unless a size is asked for, neither set takes more of the corpus than this. */
const LARGEST_SHARE = 1 / 8;
/** Candidates kept for each place in the sets, since some will share a side with a better one. */
const SPARE = 4;

export class Draw {
  private candidates = new Map<number, HeldPair>();
  private worstRank = Infinity;
  private readonly kept: number;

  constructor(private readonly settings: Settings) {
    this.kept = 2 * SPARE * (settings.size ?? SET_SIZE);
  }

  offer(key: number, { texts, row, checked }: TextPair, series: string, episode: string): void {
    const { seed, minLength, checkedOnly } = this.settings;
    const rank = mixed(key, seed);
    if (rank > this.worstRank || (checkedOnly && !checked) || this.candidates.has(rank)) return;
    if (texts.some((text) => lengthOf(text) < minLength)) return;
    // Copied, since a slice of a text keeps the whole text in memory.
    this.candidates.set(rank, { texts: structuredClone(texts), series, episode, row });
    if (this.candidates.size <= 2 * this.kept) return;
    const best = this.best();
    [this.candidates, this.worstRank] = [new Map(best), best.at(-1)?.[0] ?? 0];
  }

  /** No two of the pairs share a side. When they run short, the two sets share what there is. */
  sets(corpusSize: number): { dev: HeldPair[]; test: HeldPair[] } {
    const { size, heldSeries } = this.settings;
    const each = size ?? Math.min(SET_SIZE, heldSeries.length ? Infinity : Math.floor(corpusSize * LARGEST_SHARE));
    const [drawn, sides] = [[] as HeldPair[], new Set<number>()];
    for (const [, entry] of this.best()) {
      if (drawn.length === 2 * each) break;
      const keys = keysOf(entry.texts);
      if (keys.some((key) => sides.has(key))) continue;
      for (const key of keys) sides.add(key);
      drawn.push(entry);
    }
    return { test: drawn.filter((_, at) => at % 2 === 0), dev: drawn.filter((_, at) => at % 2 === 1) };
  }

  private best(): [number, HeldPair][] {
    return [...this.candidates].sort(([a], [b]) => a - b).slice(0, this.kept);
  }
}
