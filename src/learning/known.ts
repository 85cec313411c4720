// Looks things up in what was learned. A text never gains from a pair that it is itself a part of.
import { bySide, otherSide, type Pair, type Side } from '../model/pair';
import type { Learned } from './learn';
import { inverted, listAt, sizeAt, type Lists } from './lists';
import { TableReader, type PartnerVisitor } from './table';

/** A text whose rarest term is in more pairs than this owes little to any one of them. */
const MOST_HOLDERS = 30;

export class Known {
  private readonly numbers = new Map<number, number>();
  private readonly readers: Pair<TableReader>;
  /** By lesson, its terms; and by term, its lessons. */
  private readonly texts: Pair<Lists>;
  private readonly holders: Pair<Lists>;

  /** Its sides are in the order of `languages`. */
  constructor(
    readonly learned: Learned,
    readonly languages: Pair<string>,
  ) {
    const { hashes } = learned;
    const isTurned = learned.languages[0] !== languages[0];
    const tables = bySide((side) => learned.tables[isTurned ? otherSide(side) : side]);
    hashes.forEach((hash, term) => this.numbers.set(hash, term));
    this.readers = bySide((side) => new TableReader(tables[side]));
    this.texts = bySide((side) => tables[1 - side].targets);
    this.holders = bySide((side) => inverted(this.texts[side], hashes.length));
  }

  /** -1 for a term that it has never met. */
  termOf(hash: number): number {
    return this.numbers.get(hash) ?? -1;
  }

  /** How many lessons hold the term on this side. */
  countOf(side: Side, term: number): number {
    return term < 0 ? 0 : sizeAt(this.holders[side], term);
  }

  /** `terms` are those of one text, each once. */
  expect(side: Side, terms: Int32Array, visit: PartnerVisitor): void {
    this.readers[side].expect(terms, this.pairHolding(side, terms), visit);
  }

  /** The shortest pair that has all these terms. */
  private pairHolding(side: Side, terms: Int32Array): number | undefined {
    let rarest = terms[0] ?? -1;
    for (const term of terms) if (this.countOf(side, term) < this.countOf(side, rarest)) rarest = term;
    const count = this.countOf(side, rarest);
    if (!count || count > MOST_HOLDERS) return undefined;
    let found: number | undefined;
    for (const pair of listAt(this.holders[side], rarest)) {
      const own = listAt(this.texts[side], pair);
      if (pair >= this.learned.pairs || (found !== undefined && own.length >= sizeAt(this.texts[side], found)))
        continue;
      if (terms.every((term) => own.includes(term))) found = pair;
    }
    return found;
  }
}

const opened = new WeakMap<Learned, Record<string, Known>>();

export function knownFrom(learned: Learned, languages: Pair<string>): Known {
  if (!opened.has(learned)) opened.set(learned, {});
  return (opened.get(learned)![languages[0]] ??= new Known(learned, languages));
}
