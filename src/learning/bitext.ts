// The texts in hand as terms, and what is expected of each one's translation before they have taught anything.
import { bySide, SIDES, type Pair, type Side } from '../model/pair';
import { knownFrom, type Known } from './known';
import type { Learned } from './learn';
import type { Tally } from './lists';
import { Vocabulary } from './vocabulary';

/** How often a term that both sides write alike is expected to cross as it is. */
const CROSSES = 0.5;

/** A sentence, a cue or a cell, as its terms. Texts with the same `key` say the same. */
export interface Bag {
  readonly terms: Int32Array;
  readonly key: number;
}

export class Bitext {
  /** The number of terms. It stands itself for any term that the texts lack. */
  readonly size: number = Infinity;
  /** By term, how many different texts of the side hold it. */
  readonly counts: Pair<Int32Array>;
  /** How many different texts each side has. */
  readonly texts: Pair<number>;
  private readonly vocabulary = new Vocabulary();
  private readonly bags = bySide(() => new Map<string, Bag>());
  /** With each term's number there, and each of its terms' number here. */
  private readonly before?: { known: Known; there: Int32Array; here: Int32Array };

  constructor(
    private readonly languages: Pair<string>,
    texts: Pair<readonly string[]>,
    learned?: Learned,
  ) {
    const { vocabulary, bags } = this;
    for (const side of SIDES) for (const text of texts[side]) this.read(text, side);
    this.size = vocabulary.hashes.length;
    this.texts = bySide((side) => bags[side].size);
    this.counts = bySide((side) => {
      const counts = new Int32Array(this.size + 1);
      for (const { terms } of bags[side].values()) for (let at = 0; at < terms.length; at++) counts[terms[at]]++;
      return counts;
    });
    if (!learned) return;
    const known = knownFrom(learned, languages);
    const there = Int32Array.from(vocabulary.hashes, (hash) => known.termOf(hash));
    const here = new Int32Array(learned.hashes.length).fill(this.size);
    there.forEach((term, own) => term >= 0 && (here[term] = own));
    this.before = { known, there, here };
  }

  /** Any text can be read, but only the terms of those that were given are kept. */
  read(text: string, side: Side): Bag {
    let bag = this.bags[side].get(text);
    if (!bag) {
      const terms = this.vocabulary.read(text, this.languages[side]);
      bag = { terms: new Int32Array(terms.filter((term) => term < this.size)), key: this.vocabulary.keyOf(terms) };
      this.bags[side].set(text, bag);
    }
    return bag;
  }

  /** How many of the lessons learned before held the term. */
  timesKnown(side: Side, term: number): number {
    return this.before?.known.countOf(side, this.before.there[term]) ?? 0;
  }

  /** Adds how many times each term is expected in the text's translation. */
  expect(side: Side, { terms }: Bag, expected: Tally): void {
    if (this.before) {
      const { known, there, here } = this.before;
      const sources = terms.map((term) => there[term]);
      known.expect(side, sources, (target, amount) => expected.add(here[target], amount));
    }
    const [own, others] = [this.counts[side], this.counts[1 - side]];
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at];
      if (others[term]) expected.add(term, CROSSES * Math.min(1, others[term] / own[term]));
    }
  }
}
