// CSV, TSV and their kin. Dialogue is full of stray quotation marks, and a strict reader lets one swallow the rows after
// it. Here a cell is quoted only if its quotes close properly; any other is taken as it stands.
import type { Table } from './table';
import { linesOf, type TextFile } from './text';

const SEPARATORS = ['\t', ';', '|', ','];
/** A quoted cell may run over a chunk's end by this much. */
const LOOKAHEAD = 2 ** 15;

interface Dialect {
  readonly separator: string;
  /** Training TSV has no quoting, so there quotes are text unless the cell holds something that needs them. */
  readonly bare?: boolean;
}

/** The rows that begin before `limit`, and where the next begins. */
function parse(text: string, { separator, bare }: Dialect, limit = text.length): { rows: string[][]; end: number } {
  if (!text.includes('"')) return { rows: linesOf(text).map((line) => line.split(separator)), end: text.length };
  const inside = bare ? '[^"\t]*' : '[^"]*';
  const cell = new RegExp(`( ?"(${inside}(?:""${inside})*)" ?|[^${separator}\n]*)([${separator}\n])`, 'y');
  const rows: string[][] = [];
  while (cell.lastIndex < limit) {
    const row = [];
    for (let last = false; !last;) {
      const [, written, quoted, after] = cell.exec(text)!;
      const isQuoted = quoted !== undefined && (!bare || /""|[\n,]|^$/.test(quoted));
      row.push(isQuoted ? quoted.replaceAll('""', '"') : written);
      last = after === '\n';
    }
    rows.push(row);
  }
  return { rows, end: cell.lastIndex };
}

/** The separator that parts the most rows, and the share of rows that it parts. */
function dialectOf(head: string): Dialect & { share: number } {
  const lines = head.split('\n').filter((line) => line.trim());
  const allQuoted = lines.filter((line) => /"\t"/.test(line)).length > lines.length / 2;
  const dialects = SEPARATORS.map((separator) => {
    const dialect = { separator, bare: separator === '\t' && !allQuoted };
    const { rows } = parse(`${lines.join('\n')}\n`, dialect);
    return { ...dialect, share: rows.filter((row) => row.length > 1).length / rows.length };
  });
  // Text seldom holds a tab, and often a comma.
  return dialects[0].share > 0.5 ? dialects[0] : dialects.reduce((a, b) => (b.share > a.share ? b : a));
}

/** Whether nearly every line has one and the same separator. */
export const looksDelimited = (head: string): boolean => dialectOf(head).share > 0.5;

export function delimitedTable({ head, chunks }: TextFile): Table {
  const dialect = dialectOf(head);
  return {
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
