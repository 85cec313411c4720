// Marks are written last. So the same pairs go to the same sets with them as without, and frozen sets serve both.
import type { Pair } from '../../model/pair';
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

  async run(placed: PlacedBatch, batch?: SpilledBatch, spilled?: BatchTexts): Promise<PlacedBatch> {
    for (const { set, texts } of placed.pairs) {
      if (!set) continue;
      this.counts.pairs++;
      if (this.sides.some((side) => BARE_END.test(texts[side].slice(-2)))) this.counts.bare++;
    }
    if (!this.isOn || isProse(placed.pairs, this.languages)) return placed;
    const punctuate = await loadPunctuator(this.languages);
    const seams = seamsByRow(batch, spilled);
    const pairs = placed.pairs.map((pair) => {
      // A set's pair goes by its text alone, so that a frozen one gets the same marks whatever becomes of its cues.
      const texts = punctuate(pair.texts, pair.held ? undefined : seams.get(pair.row));
      if (pair.set && (texts[0] !== pair.texts[0] || texts[1] !== pair.texts[1])) this.counts.changed++;
      return { ...pair, texts };
    });
    return { ...placed, pairs };
  }
}
