// How much likelier some texts are as translations of others than as strangers, by the terms that they lead one to expect.
import { partitionPoint } from '../base/search';
import { bySide, otherSide, type Pair, type Side } from '../model/pair';
import type { Bag } from './bitext';
import { inverted, listsOf, Tally, type Lists } from './lists';

/** The odds that a term of a translation comes from the original's terms, and not from chance. */
const TRUST = 6;
/** Neighbours share a topic, so a term's chance rests by this share on the texts this near to its own. */
const TOPIC = { share: 0.25, reach: 2 };
/** The expectations of this many neighbouring texts are kept. */
const KEPT = 32;
/** In a rough row, a term that says less than this is passed over. */
const LEAST_GAIN = 0.3;

export interface Expecting {
  /** The number of terms. */
  readonly size: number;
  /** By term: its share of the side's terms, and from 0 to 1, how far anything is known of it. */
  readonly chances: Pair<Float32Array>;
  readonly familiarities: Pair<Float32Array>;
  /** Adds how many times each term is expected in the text's translation. */
  expect(side: Side, bag: Bag, expected: Tally): void;
}

/** Some neighbouring texts of each side. */
export type Places = Pair<readonly number[]>;

interface Expectation {
  bag?: Bag;
  readonly terms: Tally;
  total: number;
}

/** Terms overlap, so scores overstate by about so many times. */
export const OVERLAP = 5;

/** Scores are logarithms of odds, and 0 where nothing is known. */
export class Comparison {
  /** By text, how many of its terms could have been expected. */
  private readonly stakes: Pair<Float32Array>;
  /** By text, one over the chance of each of its terms. */
  private readonly rarities: Pair<Float32Array[]> = [[], []];
  private readonly nearby: Tally;
  private readonly kept: Pair<Expectation[]> = [[], []];
  private readonly sums: Float32Array[] = [];
  /** By term, the texts of side 1 that hold it. */
  private holders?: Lists;

  /** Each side's texts are in their order. */
  constructor(
    private readonly bags: Pair<readonly Bag[]>,
    private readonly model: Expecting,
  ) {
    this.nearby = new Tally(model.size + 1);
    this.stakes = bySide((side) => {
      const [familiarities, stakes] = [model.familiarities[side], new Float32Array(bags[side].length)];
      bags[side].forEach(({ terms }, text) => {
        for (let at = 0; at < terms.length; at++) stakes[text] += familiarities[terms[at]];
      });
      return stakes;
    });
  }

  of(texts: Places): number {
    return (this.oneWay(0, texts[0], texts[1]) + this.oneWay(1, texts[1], texts[0])) / 2;
  }

  /** How many of the texts' terms could have been expected. */
  stakeOf(texts: Places): number {
    let stake = 0;
    for (const text of texts[0]) stake += this.stakes[0][text];
    for (const text of texts[1]) stake += this.stakes[1][text];
    return stake;
  }

  /** Adds `weight` times a rough score of side 0's text `i` with each of side 1's from `from` up to `to`. */
  addRow(i: number, from: number, to: number, weight: number, row: Float32Array): void {
    const { terms, total } = this.expectation(0, i);
    const { starts, items } = (this.holders ??= inverted(
      listsOf(this.bags[1].map((bag) => bag.terms)),
      this.model.size + 1,
    ));
    const trust = TRUST / (this.bags[0][i].terms.length + 1);
    const [chances, stakes] = [this.model.chances[1], this.stakes[1]];
    for (let at = 0; at < terms.size; at++) {
      const term = terms.used[at];
      const lift = (trust * terms.sums[term]) / chances[term];
      if (lift < LEAST_GAIN) continue;
      const [gain, first, end] = [weight * Math.log(1 + lift), starts[term], starts[term + 1]];
      let holder = first + partitionPoint(end - first, (index) => items[first + index] < from);
      for (; holder < end && items[holder] < to; holder++) row[items[holder]] += gain;
    }
    const loss = weight * Math.log(1 + trust * total);
    for (let j = from; j < to; j++) row[j] -= loss * stakes[j];
  }

  private expectation(side: Side, at: number): Expectation {
    const kept = (this.kept[side][at % KEPT] ??= { terms: new Tally(this.model.size + 1), total: 0 });
    if (kept.bag === this.bags[side][at]) return kept;
    const { terms } = kept;
    terms.clear();
    this.model.expect(side, (kept.bag = this.bags[side][at]), terms);
    kept.total = 0;
    for (let term = 0; term < terms.size; term++) kept.total += terms.sums[terms.used[term]];
    return kept;
  }

  private raritiesIn(side: Side, text: number): Float32Array {
    const { nearby } = this;
    const [bags, chances] = [this.bags[side], this.model.chances[side]];
    let total = 1;
    for (let other = Math.max(0, text - TOPIC.reach); other <= text + TOPIC.reach && other < bags.length; other++) {
      if (other === text) continue;
      const { terms } = bags[other];
      total += terms.length;
      for (let at = 0; at < terms.length; at++) nearby.add(terms[at], 1);
    }
    const { terms } = bags[text];
    const rarities = new Float32Array(terms.length);
    for (let at = 0; at < terms.length; at++)
      rarities[at] = 1 / ((1 - TOPIC.share) * chances[terms[at]] + (TOPIC.share * nearby.sums[terms[at]]) / total);
    nearby.clear();
    return rarities;
  }

  /** For the `others` as the translation of the side's `own`. */
  private oneWay(side: Side, own: readonly number[], others: readonly number[]): number {
    const { sums, bags } = this;
    const count = own.length;
    const far = otherSide(side);
    let size = 1;
    let total = 0;
    for (let step = 0; step < count; step++) {
      const expectation = this.expectation(side, own[step]);
      sums[step] = expectation.terms.sums;
      total += expectation.total;
      size += bags[side][own[step]].terms.length;
    }
    const trust = TRUST / size;
    // prettier-ignore
    let score = 0, product = 1, stake = 0;
    for (const other of others) {
      const { terms } = bags[far][other];
      const rarities = (this.rarities[far][other] ??= this.raritiesIn(far, other));
      stake += this.stakes[far][other];
      for (let at = 0; at < terms.length; at++) {
        let expected = 0;
        for (let step = 0; step < count; step++) expected += sums[step][terms[at]];
        // Multiplying is far cheaper than adding logarithms.
        product *= 1 + trust * expected * rarities[at];
        if (product < 1e200) continue;
        score += Math.log(product);
        product = 1;
      }
    }
    return score + Math.log(product) - stake * Math.log(1 + trust * total);
  }
}
