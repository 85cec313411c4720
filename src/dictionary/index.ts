import { TokenColumn } from '../align/words/column';
import { entriesOf, type DictionaryEntry } from '../align/words/entries';
import { linkWords, UNLINKED, type Links } from '../align/words/links';
import type { OnProgress } from '../base/progress';
import { KeySet, keysOf, mixed } from '../corpus/keys';
import type { TextPair } from '../formats/training/lines';
import { bySide, SIDES, type Pair } from '../model/pair';
import { LEAST_COUNT } from './entry';

/** Below this score, half of the entries are words that merely keep company. */
const LEAST_SCORE = 0.15;
const BATCH = 5000;

const columnsOf = (languages: Pair<string>): Pair<TokenColumn> => bySide((side) => new TokenColumn(languages[side]));

type Pairs = readonly Pick<TextPair, 'texts'>[];

function extend(columns: Pair<TokenColumn>, pairs: Pairs): void {
  for (const side of SIDES) columns[side].add(pairs.map(({ texts }) => texts[side]));
}

/** A corpus on its way to a dictionary. A pair teaches only once, or a song sung in every episode would tie its words together. */
export class Lexicon {
  /** How many pairs were added. */
  size = 0;
  private readonly columns: Pair<TokenColumn>;
  private readonly known = new KeySet();
  private readonly keys: number[] = [];
  private readonly repeats = new Map<number, number>();
  private readonly origins: number[] = [];

  constructor(languages: Pair<string>) {
    this.columns = columnsOf(languages);
  }

  /** `origin` says where the pairs are from, and comes back in the entries' `seen`. */
  add(pairs: Pairs, origin = 0): void {
    this.size += pairs.length;
    const fresh: Pairs[number][] = [];
    for (const pair of pairs) {
      const key = mixed(...keysOf(pair.texts));
      if (this.known.add(key)) {
        fresh.push(pair);
        this.keys.push(key);
        this.origins.push(origin);
      } else this.repeats.set(key, (this.repeats.get(key) ?? 0) + 1);
    }
    extend(this.columns, fresh);
  }

  entries(leastCount = LEAST_COUNT, onProgress?: OnProgress): DictionaryEntry[] {
    const { columns, keys, repeats, origins } = this;
    const times = keys.map((key) => 1 + (repeats.get(key) ?? 0));
    return entriesOf(columns, linkWords(columns, onProgress), { leastCount, leastScore: LEAST_SCORE, times })
      .filter(({ words }) => words.some((word) => /\p{L}/u.test(word)))
      .map((entry) => ({ ...entry, seen: [...new Set(entry.seen.map((pair) => origins[pair]))] }));
  }
}

function pharaohLine(columns: Pair<TokenColumn>, links: Links, sentence: number): string {
  const tokens = columns.map((column) => {
    const [from, to] = column.starts.subarray(sentence);
    return Array.from({ length: to - from }, (_, at) => column.forms[column.formAt(from + at)]);
  });
  const from = columns[0].starts[sentence];
  const linked = tokens[0].flatMap((_, at) => (links[from + at] === UNLINKED ? [] : `${at}-${links[from + at]}`));
  return `${[...tokens, linked].map((parts) => parts.join(' ')).join('\t')}\n`;
}

/** A corpus on its way to word links, a line for each pair. */
export class WordLinks {
  private readonly columns: Pair<TokenColumn>;

  constructor(languages: Pair<string>) {
    this.columns = columnsOf(languages);
  }

  add(pairs: Pairs): void {
    extend(this.columns, pairs);
  }

  /** Lines, many at a time: each pair's two sides as tokens, and their links in Pharaoh format, parted by tabs. */
  *pharaoh(onProgress?: OnProgress): Generator<string> {
    const [links, { sentences }] = [linkWords(this.columns, onProgress), this.columns[0]];
    for (let first = 0; first < sentences; first += BATCH) {
      const length = Math.min(BATCH, sentences - first);
      yield Array.from({ length }, (_, at) => pharaohLine(this.columns, links, first + at)).join('');
    }
  }
}
