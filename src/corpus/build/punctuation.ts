// Marks are written last. So the same pairs go to the same sets with them as without, and frozen sets serve both.
import type { Pool } from '../../base/pool';
import { bySide, type Pair } from '../../model/pair';
import { loadPunctuator, punctuatedSides } from '../../punctuation';
import { isProse, type Seams } from '../text/punctuate';
import type { PlacedBatch } from './place';
import type { BatchTexts, SpilledBatch } from './spill';

/** Of the pairs written, where a side is in Chinese or Japanese. */
export interface PunctuationRecord {
  /** Whose the marks are. With `machine`, the source's own stand among them. */
  readonly by: 'machine' | 'source';
  readonly pairs: number;
  /** Those in which the source ends a Chinese or Japanese side with no mark. */
  readonly bare: number;
  readonly changed: number;
}

const BARE_END = /[\p{L}\p{N}]$/u;

function seamsByRow(batch?: SpilledBatch, texts?: BatchTexts): Map<number, Seams | undefined> {
  return new Map(batch?.head.id ? Array.from(batch.rows, (row, at) => [row, texts?.extrasAt(at).seams]) : []);
}

export const punctuationTasks = {
  async punctuateSides(
    languages: Pair<string>,
    sides: Pair<readonly string[]>,
    seams: readonly (Seams | undefined)[],
  ): Promise<Pair<string[]>> {
    const punctuate = await loadPunctuator(languages);
    const pairs = seams.map((own, at) => punctuate([sides[0][at], sides[1][at]], own));
    return bySide((side) => pairs.map((texts) => texts[side]));
  },
};

export class PunctuationStep {
  private readonly counts = { pairs: 0, bare: 0, changed: 0 };
  private readonly sides;

  constructor(
    private readonly languages: Pair<string>,
    private readonly isOn: boolean,
  ) {
    this.sides = punctuatedSides(languages);
  }

  get record(): PunctuationRecord | undefined {
    return this.sides.length ? { by: this.isOn ? 'machine' : 'source', ...this.counts } : undefined;
  }

  async run(
    placed: PlacedBatch,
    batch?: SpilledBatch,
    spilled?: BatchTexts,
    poolFor?: (pairs: number) => Pool<typeof punctuationTasks>,
  ): Promise<PlacedBatch> {
    for (const { set, texts } of placed.pairs) {
      if (!set) continue;
      this.counts.pairs++;
      if (this.sides.some((side) => BARE_END.test(texts[side].slice(-2)))) this.counts.bare++;
    }
    if (!this.isOn || isProse(placed.pairs, this.languages)) return placed;
    const byRow = seamsByRow(batch, spilled);
    // A set's pair goes by its text alone, so that a frozen one gets the same marks whatever becomes of its cues.
    const seams = placed.pairs.map(({ held, row }) => (held ? undefined : byRow.get(row)));
    const sides = bySide((side) => placed.pairs.map(({ texts }) => texts[side]));
    const marked = await (poolFor
      ? poolFor(seams.length).run('punctuateSides', this.languages, sides, seams)
      : punctuationTasks.punctuateSides(this.languages, sides, seams));
    const pairs = placed.pairs.map((pair, at) => {
      const texts = [marked[0][at], marked[1][at]] as const;
      if (pair.set && (texts[0] !== pair.texts[0] || texts[1] !== pair.texts[1])) this.counts.changed++;
      return { ...pair, texts };
    });
    return { ...placed, pairs };
  }
}
