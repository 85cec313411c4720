// A file of scores as rows of cells, whether it is delimited text, a workbook, JSONL or JSON.
import { Problem } from '../../base/errors';
import type { EncodedFile } from '../../model/input';
import { decode } from '../decode';
import { delimitedTable } from '../tables/delimited';
import { columnOf } from '../tables/table';
import { linesOfChunk, openText } from '../tables/text';
import { messages } from './messages';

/** Two records in a row. A script's log, or the fence of an answer from a chat, may stand above them. */
const JSON_LINES = /^[ \t]*[[{].*[\]}][ \t]*\n\s*[[{] ?["\d-]/m;

interface Rows {
  readonly rows: string[][];
  /** Of a format that names its fields. */
  readonly labels?: readonly string[];
}

/** Python writes NaN and Infinity where JSON has no such number. */
const parseJson = (json: string): unknown =>
  JSON.parse(json.replace(/(?<=[:,] ?)(?:NaN|-?Infinity)(?=\s*[,\]}])/g, 'null'));

/** A record's plain values are its cells. */
function rowOf(record: unknown, labels: string[]): string[] {
  if (Array.isArray(record)) return record.map(String);
  const row: string[] = [];
  for (const [label, value] of Object.entries(record ?? {}))
    if (typeof value !== 'object') row[columnOf(labels, label)] = String(value);
  return row;
}

function rowOfLine(line: string, labels: string[]): string[] {
  try {
    return rowOf(parseJson(line), labels);
  } catch {
    return [line];
  }
}

/** A list of records, one record, or an object from ids to scores or to records. */
function recordsIn(json: string): unknown[] {
  try {
    const value = parseJson(json) as object;
    if (Array.isArray(value) || 'id' in value) return Array.isArray(value) ? value : [value];
    return Object.entries(value).map(([id, own]) => (typeof own === 'object' ? { id, ...own } : { id, score: own }));
  } catch {
    throw new Problem(messages.notJson);
  }
}

export async function* rowsIn({ path, blob, encoding }: EncodedFile): AsyncGenerator<Rows> {
  if (/\.(xls[xmb]?|ods)$/i.test(path)) {
    for (const table of await (await import('../tables/xlsx')).xlsxTables(blob))
      if (!table.hidden) for await (const rows of table.rows()) yield { rows };
    return;
  }
  const text = await openText(blob, undefined, { encoding });
  const labels: string[] = [];
  if (JSON_LINES.test(text.head)) {
    for await (const chunk of text.chunks())
      yield { rows: linesOfChunk(chunk).map((line) => rowOfLine(line, labels)), labels };
  } else if (/^\s*[[{]/.test(text.head)) {
    const json = decode(new Uint8Array(await blob.arrayBuffer()), encoding).text;
    yield { rows: recordsIn(json).map((record) => rowOf(record, labels)), labels };
  } else {
    // `print(id, score)` puts a space between them.
    for await (const rows of delimitedTable(text).rows())
      yield { rows: rows.map((row) => (row.length === 1 ? row[0].trim().split(/\s+/) : row)) };
  }
}
