import { Parser } from 'htmlparser2';
import { Problem } from '../../base/errors';
import { messages } from './messages';
import { columnOf, type Table } from './table';
import type { TextFile } from './text';

/** Within a segment, these hold the original document's formatting codes. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut']);

/** A row for each translation unit, and a column for each language. */
export function tmxTable({ chunks }: TextFile): Table {
  const labels: string[] = [];
  return {
    labels,
    async *rows() {
      const rows: string[][] = [];
      let [row, column, text] = [[] as string[], 0, ''];
      let [codeDepth, isClosed] = [0, false];
      const parser = new Parser(
        {
          onopentag(name, attributes) {
            if (name === 'tu') row = [];
            else if (name === 'tuv')
              column = columnOf(labels, (attributes['xml:lang'] ?? attributes.lang ?? '').toLowerCase());
            else if (name === 'seg') text = '';
            else if (CODES.has(name)) codeDepth++;
          },
          ontext(more) {
            if (!codeDepth) text += more;
          },
          onclosetag(name) {
            if (name === 'seg') row[column] ??= text;
            else if (name === 'tu') rows.push(row);
            else if (name === 'tmx') isClosed = true;
            else if (CODES.has(name)) codeDepth--;
          },
        },
        { xmlMode: true },
      );
      for await (const chunk of chunks()) {
        parser.write(chunk);
        if (rows.length) yield rows.splice(0);
      }
      if (!isClosed) throw new Problem(messages.cutShort);
    },
  };
}
