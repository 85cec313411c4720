import type { Poll } from '../round/questions';
import type { Item, Highlights, Range } from '../round/round';
import { Ratio, type Estimate } from '../statistics/ratio';

export interface Rate {
  /** The share of answers that mark anything. */
  readonly pairs?: Estimate;
  /** The share of the text's letters and digits that is marked. */
  readonly characters?: Estimate;
}

export type Rates = Readonly<Record<'omitted' | 'added', Rate>>;

const LETTER = /[\p{L}\p{N}]/gu;

export class RateTally {
  private readonly ratios = {
    omitted: { pairs: new Ratio(), characters: new Ratio() },
    added: { pairs: new Ratio(), characters: new Ratio() },
  };

  add({ votes }: Poll, { source, target }: Item): void {
    if (!votes.length) return;
    const marks = votes.map(({ answer }) => answer as Highlights);
    this.count('omitted', source, marks);
    this.count('added', target, marks);
  }

  result(): Rates {
    const rate = (kind: keyof Rates): Rate => ({
      pairs: this.ratios[kind].pairs.estimate(),
      characters: this.ratios[kind].characters.estimate(),
    });
    return { omitted: rate('omitted'), added: rate('added') };
  }

  private count(kind: keyof Rates, text: string, marks: readonly Highlights[]): void {
    const letters = Array.from(text.matchAll(LETTER), ({ index }) => index);
    const marked = marks.map((mark) => mark[kind]).filter((ranges) => ranges.length);
    const within = (ranges: readonly Range[]): number =>
      letters.filter((at) => ranges.some(([from, to]) => at >= from && at < to)).length;
    this.ratios[kind].pairs.add(marked.length, marks.length);
    this.ratios[kind].characters.add(
      marked.reduce((total, ranges) => total + within(ranges), 0),
      letters.length * marks.length,
    );
  }
}
