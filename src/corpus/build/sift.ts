// The first pass: check every pair, drop duplicates, and shelve the rest until the held-out sets are known.
import { titleOf, type TextPair } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import type { Batch } from '../batch';
import { checksFor } from '../checks';
import { KeySet, keysOf, mixed } from '../keys';
import { CHECKS, type Settings } from '../settings';
import { Census } from './census';
import { Draw } from './draw';

/** What is left of a batch. */
export interface Sifted {
  readonly series: string;
  readonly episode: string;
  readonly pairs: readonly Pair<string>[];
  readonly rows: readonly number[];
  /** The places in `pairs` of the equivalent translations. */
  readonly equivalents: readonly number[];
}

export class Sieve {
  readonly census = new Census();
  readonly draw: Draw;
  private readonly seen = new KeySet();
  private readonly checks;

  constructor(
    languages: Pair<string>,
    readonly settings: Settings,
  ) {
    const checks = checksFor(languages);
    this.checks = CHECKS.map((name) => ({ name, flags: checks[name], removes: settings.checks.includes(name) }));
    this.draw = new Draw(settings);
  }

  sift(batch: Batch): Sifted {
    const { census, settings } = this;
    const [series, episode] = [batch.series, titleOf(batch)];
    const [pairs, rows, equivalents] = [[] as Pair<string>[], [] as number[], [] as number[]];
    const isHeld = settings.heldSeries.includes(series);
    const keep = (texts: Pair<string>, key: number, row: number): boolean => {
      // A held-out series must not take a common line away from training.
      const isNew = this.seen.add(isHeld ? mixed(key, 0) : key);
      if (isNew) {
        pairs.push(texts);
        rows.push(row);
      } else census.duplicates++;
      return isNew;
    };
    census.countBatch(batch);
    for (const pair of batch.pairs) {
      const keys = keysOf(pair.texts);
      if (pair.checked || this.passes(batch, pair, keys)) {
        const key = mixed(keys[0], keys[1]);
        if (isHeld || !settings.heldSeries.length) this.draw.offer(key, pair, series, episode);
        keep(pair.texts, key, pair.row);
      }
      if (!pair.equivalent || !settings.tags) continue;
      census.equivalents++;
      if (keep(pair.equivalent, mixed(...keysOf(pair.equivalent)), pair.row)) equivalents.push(pairs.length - 1);
    }
    census.countKept(series, pairs);
    return { series, episode, pairs, rows, equivalents };
  }

  private passes(batch: Batch, pair: TextPair, keys: Pair<number>): boolean {
    let passes = true;
    for (const { name, flags, removes } of this.checks) {
      if (!flags(pair.texts, keys)) continue;
      this.census.countFlag(name, batch, pair, passes && removes);
      passes &&= !removes;
    }
    return passes;
  }
}
