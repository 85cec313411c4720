// CSV, TSV and their kin. Dialogue is full of stray quotation marks, and a strict reader lets one swallow the rows after
// it. Here a cell is quoted only if its quotes close properly; any other is taken as it stands.
import type { Table } from './table';
import { linesOfChunk, type TextFile } from './text';

const SEPARATORS = ['\t', ';', '|', ',', '；'];
/** A quoted cell may run over a chunk's end by this much. */
const LOOKAHEAD = 2 ** 15;

interface Dialect {
  readonly separator: string;
  /** Training TSV has no quoting, so there quotes are text unless the cell holds something that needs them. */
  readonly bare?: boolean;
  /** The usual number of cells in a row, which settles what a doubtful quotation mark means. */
  readonly width?: number;
}

/** Reads the row that begins at `from`. A quoted cell cannot hold the characters of `barred`. */
function rowReader(text: string, { separator, bare }: Dialect, barred: string) {
  const inside = `[^"${barred}]*`;
  const cell = new RegExp(`( ?"(${inside}(?:""${inside})*)" ?|[^${separator}\n]*)([${separator}\n])`, 'y');
  return (from: number): { row: string[]; end: number } => {
    const row: string[] = [];
    for (cell.lastIndex = from; ;) {
      const [, written, quoted, after] = cell.exec(text)!;
      const isQuoted = quoted !== undefined && (!bare || /""|[\t\n,]|^$/.test(quoted));
      row.push(isQuoted ? quoted.replaceAll('""', '"') : written);
      if (after === '\n') return { row, end: cell.lastIndex };
    }
  };
}

/** The rows that begin before `limit`, and where the next begins. */
function parse(text: string, dialect: Dialect, limit = text.length): { rows: string[][]; end: number } {
  const { separator, bare, width = 0 } = dialect;
  if (!text.includes('"')) return { rows: linesOfChunk(text).map((line) => line.split(separator)), end: text.length };
  const [readFirst, readElse] = [bare ? '\t' : '', '\n'].map((barred) => rowReader(text, dialect, barred));
  const rows: string[][] = [];
  let end = 0;
  while (end < limit) {
    let read = readFirst(end);
    const isOdd = bare ? read.row.length > width : read.row.length < width;
    if (isOdd) read = [readElse(end)].find(({ row }) => row.length === width) ?? read;
    rows.push(read.row);
    end = read.end;
  }
  return { rows, end };
}

/** The separator that gives the most rows one width, and the share of rows that it parts at all. */
function dialectOf(head: string): Dialect & { share: number } {
  const lines = head.split('\n').filter((line) => line.trim());
  const allQuoted = lines.filter((line) => /"\t"/.test(line)).length > lines.length / 2;
  const dialects = SEPARATORS.map((separator) => {
    const dialect = { separator, bare: separator === '\t' && !allQuoted };
    const { rows } = parse(`${lines.join('\n')}\n`, dialect);
    const widths = rows.map((row) => row.length).filter((width) => width > 1);
    const counts = new Map<number, number>();
    for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
    const [width, count] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [0, 0];
    return { ...dialect, width, even: count / rows.length, share: widths.length / rows.length };
  });
  // Text seldom holds a tab, and often a comma.
  return dialects[0].share > 0.5 ? dialects[0] : dialects.sort((a, b) => b.even - a.even || b.width - a.width)[0];
}

/** Whether most lines have one and the same separator. */
export const looksDelimited = (head: string): boolean => dialectOf(head).share > 0.5;

export function delimitedTable({ head, chunks, hasShortLines }: TextFile): Table {
  const dialect = dialectOf(head);
  return {
    isSound: hasShortLines,
    async *rows() {
      let rest = '';
      for await (const chunk of chunks()) {
        rest += chunk;
        if (rest.length < 2 * LOOKAHEAD) continue;
        const { rows, end } = parse(rest, dialect, rest.length - LOOKAHEAD);
        rest = rest.slice(end);
        yield rows;
      }
      if (rest) yield parse(rest, dialect).rows;
    },
  };
}
