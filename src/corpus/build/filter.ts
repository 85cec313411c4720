// The first pass: check every pair, drop duplicates, and offer the rest to the draw.
import { titleOf, type TextPair } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import type { Batch } from '../batch';
import { checksFor } from '../checks';
import { KeySet, keysOf, mixed } from '../keys';
import { CHECKS, type Settings } from '../settings';
import { Draw } from './draw';
import { CorpusStats } from './stats';

/** What is left of a batch. All but `texts` stays in memory until the second pass. */
export interface Sifted {
  readonly series: string;
  readonly episode: string;
  /** These two have two items a pair. */
  readonly texts: readonly string[];
  readonly keys: Float64Array;
  readonly rows: Uint32Array;
  /** The places in `rows` of the equivalent translations. */
  readonly equivalents: ReadonlySet<number>;
}

export class Filter {
  readonly census = new CorpusStats();
  readonly draw: Draw;
  private readonly seen = new KeySet();
  private readonly checks;
  /** A pair's key, which is the same whichever language comes first, so that the sets are too. */
  private readonly keyOf: (keys: Pair<number>) => number;

  constructor(
    languages: Pair<string>,
    readonly settings: Settings,
  ) {
    const checks = checksFor(languages);
    this.checks = CHECKS.map((name) => ({ name, flags: checks[name], removes: settings.checks.includes(name) }));
    this.draw = new Draw(settings);
    const first = +(languages[0] > languages[1]);
    this.keyOf = (keys) => mixed(keys[first], keys[1 - first]);
  }

  sift(batch: Batch): Sifted {
    const { census, settings } = this;
    const [series, episode] = [batch.series, titleOf(batch)];
    const kept = { texts: [] as string[], keys: [] as number[], rows: [] as number[], equivalents: new Set<number>() };
    const isHeld = settings.heldSeries.includes(series);
    const keep = (texts: Pair<string>, keys: Pair<number>, row: number): boolean => {
      // A held-out series must not take a common line away from training.
      if (!this.seen.add(isHeld ? mixed(this.keyOf(keys), 0) : this.keyOf(keys))) {
        census.duplicates++;
        return false;
      }
      kept.texts.push(texts[0], texts[1]);
      kept.keys.push(keys[0], keys[1]);
      kept.rows.push(row);
      census.countKept(texts);
      return true;
    };
    for (const pair of batch.pairs) {
      const { texts, row, equivalent } = pair;
      const keys = keysOf(texts);
      if (pair.checked || this.passes(batch, pair, keys)) {
        if (isHeld || !settings.heldSeries.length) this.draw.offer(this.keyOf(keys), pair, series, episode);
        keep(texts, keys, row);
      }
      if (!equivalent || !settings.tags) continue;
      census.equivalents++;
      if (keep(equivalent, keysOf(equivalent), row)) kept.equivalents.add(kept.rows.length - 1);
    }
    census.countBatch(batch, kept.rows.length);
    return { ...kept, series, episode, keys: new Float64Array(kept.keys), rows: new Uint32Array(kept.rows) };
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
