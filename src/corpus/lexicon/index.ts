import { Column } from '../../align/words/column';
import { entriesOf, type Entry } from '../../align/words/entries';
import { linkWords, UNLINKED, type Links } from '../../align/words/links';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { Report } from '../../model/progress';
import { keysOf, mixed } from '../keys';
import { LEAST_COUNT } from './entry';

/** Below this score, half of the entries are words that merely keep company. */
const LEAST_SCORE = 0.15;
const BATCH = 5000;

const columnsOf = (languages: Pair<string>): Pair<Column> => bySide((side) => new Column(languages[side]));

/** A corpus on its way to a dictionary. A pair teaches only once, or a song sung in every episode would tie its words together. */
export class Lexicon {
  /** How many pairs were added. */
  size = 0;
  private readonly columns: Pair<Column>;
  private readonly numbers = new Map<number, number>();
  private readonly times: number[] = [];
  private readonly origins: number[] = [];

  constructor(languages: Pair<string>) {
    this.columns = columnsOf(languages);
  }

  /** `origin` says where the pair is from, and comes back in the entries' `seen`. */
  add(texts: Pair<string>, origin = 0): void {
    this.size++;
    const key = mixed(...keysOf(texts));
    const number = this.numbers.get(key);
    if (number !== undefined) return void this.times[number]++;
    this.numbers.set(key, this.times.push(1) - 1);
    this.origins.push(origin);
    for (const side of SIDES) this.columns[side].add(texts[side]);
  }

  entries(leastCount = LEAST_COUNT, report?: Report): Entry[] {
    const { columns, times, origins } = this;
    this.numbers.clear();
    return entriesOf(columns, linkWords(columns, report), { leastCount, leastScore: LEAST_SCORE, times })
      .filter(({ words }) => words.some((word) => /\p{L}/u.test(word)))
      .map((entry) => ({ ...entry, seen: [...new Set(entry.seen.map((pair) => origins[pair]))] }));
  }
}

function pharaohLine(columns: Pair<Column>, links: Links, sentence: number): string {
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
  private readonly columns: Pair<Column>;

  constructor(languages: Pair<string>) {
    this.columns = columnsOf(languages);
  }

  add(texts: Pair<string>): void {
    for (const side of SIDES) this.columns[side].add(texts[side]);
  }

  /** Lines, many at a time: each pair's two sides as tokens, and their links in Pharaoh format, parted by tabs. */
  *pharaoh(report?: Report): Generator<string> {
    const [links, { sentences }] = [linkWords(this.columns, report), this.columns[0]];
    for (let first = 0; first < sentences; first += BATCH) {
      const length = Math.min(BATCH, sentences - first);
      yield Array.from({ length }, (_, at) => pharaohLine(this.columns, links, first + at)).join('');
    }
  }
}
