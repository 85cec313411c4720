import { Column } from '../../align/words/column';
import { entriesOf, type Entry } from '../../align/words/entries';
import { linkWords, UNLINKED, type Links } from '../../align/words/links';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { Report } from '../../model/progress';
import { LEAST_COUNT } from './entry';

const BATCH = 5000;

function pharaohLine(columns: Pair<Column>, links: Links, sentence: number): string {
  const tokens = columns.map((column) => {
    const [from, to] = column.starts.subarray(sentence);
    return Array.from({ length: to - from }, (_, at) => column.forms[column.formAt(from + at)]);
  });
  const from = columns[0].starts[sentence];
  const linked = tokens[0].flatMap((_, at) => (links[from + at] === UNLINKED ? [] : `${at}-${links[from + at]}`));
  return `${[...tokens, linked].map((parts) => parts.join(' ')).join('\t')}\n`;
}

/** A corpus on its way to a dictionary. Add every pair, then ask for the entries or for the links. */
export class WordCorpus {
  private readonly columns: Pair<Column>;

  constructor(languages: Pair<string>) {
    this.columns = bySide((side) => new Column(languages[side]));
  }

  get size(): number {
    return this.columns[0].sentences;
  }

  add(texts: Pair<string>): void {
    for (const side of SIDES) this.columns[side].add(texts[side]);
  }

  entries(leastCount = LEAST_COUNT, report?: Report): Entry[] {
    return entriesOf(this.columns, linkWords(this.columns, report), leastCount);
  }

  /** Lines, many at a time: each pair's two sides as tokens, and their links in Pharaoh format, parted by tabs. */
  *pharaoh(report?: Report): Generator<string> {
    const links = linkWords(this.columns, report);
    for (let first = 0; first < this.size; first += BATCH) {
      const length = Math.min(BATCH, this.size - first);
      yield Array.from({ length }, (_, at) => pharaohLine(this.columns, links, first + at)).join('');
    }
  }
}
