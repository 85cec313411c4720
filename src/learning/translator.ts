// Learns from the pairs found in the texts in hand, on top of what was known, and says what to expect of a translation.
import { sum } from '../base/collections';
import { bySide, SIDES, type Pair, type Side } from '../model/pair';
import type { Bag, Bitext } from './bitext';
import { Comparison, OVERLAP, type Expecting, type Places } from './comparison';
import { listsOf, Tally } from './lists';
import { fitTable, TableReader, type Table } from './table';

/** Texts that are taken to translate each other. */
export type Match = Pair<readonly string[]>;

/** Chances are reckoned as if a side had this many more texts, since a few cannot show what is common. */
const UNSEEN = 20;
/** What a translation usually scores is measured on so many lessons, as if beside this many terms that scored nothing. */
const SAMPLE = { lessons: 100, terms: 100 };

/** Neighbours are more alike than strangers, so a pair has even odds only at this share of what a translation usually scores. */
const EVEN = { amongRivals: 0.5, alone: 0.3 };
/** Past so many terms, evidence grows only with the root of a pair's length. */
const INDEPENDENT_TERMS = 20;

export class Translator implements Expecting {
  readonly size: number;
  readonly chances: Pair<Float32Array>;
  readonly familiarities: Pair<Float32Array>;
  private readonly lessons: Pair<Bag[]>[] = [];
  /** The number of each lesson, by the key of any of its texts. */
  private readonly numbers = bySide(() => new Map<number, number>());
  private readonly readers: Pair<TableReader>;
  private usual?: number;

  /** `matches` are in the texts' order. */
  constructor(
    private readonly bitext: Bitext,
    matches: readonly Match[] = [],
  ) {
    const { size, counts, texts } = bitext;
    for (const match of matches) {
      const lesson = bySide((side) => match[side].map((text) => bitext.read(text, side)));
      // A text teaches once, so that leaving out one lesson leaves out all that it said.
      if (SIDES.some((side) => lesson[side].some(({ key }) => this.numbers[side].has(key)))) continue;
      for (const side of SIDES) for (const { key } of lesson[side]) this.numbers[side].set(key, this.lessons.length);
      this.lessons.push(lesson);
    }
    const tables = this.fit();
    this.size = size;
    this.readers = bySide((side) => new TableReader(tables[side]));
    this.chances = bySide((side) => {
      const total = sum(counts[side]) * (1 + UNSEEN / (texts[side] || 1));
      return new Float32Array(size + 1).map((_, term) => (counts[side][term] || 1) / total);
    });
    this.familiarities = bySide((side) =>
      new Float32Array(size).map((_, term) => {
        if (counts[1 - side][term]) return 1;
        // One of the pairs that hold a term may be its own.
        const seen = Math.max(0, bitext.timesKnown(side, term) - 1) + Math.max(0, tables[side].counts[term] - 1);
        return seen / (seen + 1);
      }),
    );
  }

  compare(texts: Pair<readonly string[]>): Comparison {
    const bags = bySide((side) => texts[side].map((text) => this.bitext.read(text, side)));
    return new Comparison(bags, this);
  }

  /** The log odds of a translation against its neighbours. */
  weigher(texts: Pair<readonly string[]>): (places: Places) => number {
    const comparison = this.compare(texts);
    return (places) => this.logOddsOf(comparison, places, EVEN.amongRivals);
  }

  /** The same for each text and the one opposite, with no rival to measure it by. A free translation misses many terms at once. */
  judge(texts: Pair<readonly string[]>): number[] {
    const comparison = this.compare(texts);
    return texts[0].map((_, at) => {
      const places: Places = [[at], [at]];
      const logOdds = this.logOddsOf(comparison, places, EVEN.alone);
      return logOdds / Math.sqrt(1 + comparison.stakeOf(places) / INDEPENDENT_TERMS);
    });
  }

  private logOddsOf(comparison: Comparison, places: Places, even: number): number {
    this.usual ??= this.usualScore();
    return (comparison.of(places) - even * this.usual * comparison.stakeOf(places)) / OVERLAP;
  }

  /** What its own matches score for each term at stake. */
  private usualScore(): number {
    const { lessons } = this;
    const bags = bySide((side) => lessons.flatMap((lesson) => lesson[side]));
    const comparison = new Comparison(bags, this);
    const next = [0, 0];
    let [score, stake] = [0, SAMPLE.terms];
    lessons.forEach((lesson, at) => {
      const places = bySide((side) => lesson[side].map(() => next[side]++));
      if (at % Math.ceil(lessons.length / SAMPLE.lessons)) return;
      score += comparison.of(places);
      stake += comparison.stakeOf(places);
    });
    return Math.max(0, score / stake);
  }

  expect(side: Side, bag: Bag, expected: Tally): void {
    this.bitext.expect(side, bag, expected);
    const counts = this.bitext.counts[1 - side];
    // Nor may a text of the other side vouch for itself: one of the pairs that taught its term is likely its own.
    this.readers[side].expect(bag.terms, this.numbers[side].get(bag.key), (target, amount) =>
      expected.add(target, amount * (1 - 1 / counts[target])),
    );
  }

  private fit(): Pair<Table> {
    const { bitext, lessons } = this;
    // A term that is in one text alone could only teach that text.
    const termsOf = (bags: readonly Bag[], side: Side): ArrayLike<number> =>
      (bags.length === 1 ? bags[0].terms : Int32Array.from(new Set(bags.flatMap(({ terms }) => [...terms])))).filter(
        (term) => bitext.counts[side][term] > 1,
      );
    const terms = bySide((side) => listsOf(lessons.map((lesson) => termsOf(lesson[side], side))));
    const expected = new Tally(bitext.size + 1);
    return bySide((side) => {
      const { starts, items } = terms[1 - side];
      const explained = new Float32Array(items.length);
      lessons.forEach((lesson, at) => {
        for (const bag of lesson[side]) bitext.expect(side, bag, expected);
        for (let token = starts[at]; token < starts[at + 1]; token++) explained[token] = expected.sums[items[token]];
        expected.clear();
      });
      return fitTable(terms[side], terms[1 - side], bitext.size, explained);
    });
  }
}
