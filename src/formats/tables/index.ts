import { Problem } from '../../base/errors';
import type { EncodedFile } from '../../model/input';
import { delimitedTable, looksDelimited } from './delimited';
import { jsonlTable } from './jsonl';
import { messages } from './messages';
import type { Table } from './table';
import { openText, type Advance, type TextFile } from './text';

export interface OpenedTables {
  readonly tables: readonly Table[];
  /** Present when the file may be one column: half of two line-aligned files. */
  readonly lines?: TextFile;
  /** A workbook has none. */
  readonly encoding?: string;
}

const NOT_A_TABLE = /\.(ass|ssa|srt|vtt|lrc|sub|sa?mi|sbv|ttml2?|dfxp|itt|srv\d|ytt|json3|bcc|x?html?)$/i;
const SUBTITLES_OR_PAGE = /^\s*(\[Script Info\]|Dialogue:|WEBVTT|<!doctype html|<html)|\d *--> *\d/im;

export const isWorkbook = (path: string): boolean => /\.(xls[xmb]?|ods)$/i.test(path);

/** The tables in a file, or nothing if it is of another kind. */
export async function openTables(
  { path, blob, encoding: chosen }: EncodedFile,
  advance?: Advance,
): Promise<OpenedTables | undefined> {
  if (NOT_A_TABLE.test(path)) return undefined;
  if (!blob.size) throw new Problem(messages.empty);
  if (isWorkbook(path)) {
    const tables = await (await import('./xlsx')).xlsxTables(blob);
    advance?.(blob.size);
    return { tables };
  }
  const text = await openText(blob, advance, { encoding: chosen });
  const { encoding } = text;
  if (/^\s*<[^]*<tmx[\s>]/.test(text.head)) {
    return {
      tables: [(await import('./tmx')).tmxTable(await openText(blob, advance, { unbroken: true, encoding }))],
      encoding,
    };
  }
  // One JSON value may be subtitles. A table has a record on each line.
  if (/\.json$/i.test(path) && !/\}\s*\n\{/.test(text.head)) return undefined;
  if (/\.(jsonl|ndjson)$/i.test(path) || /^\s*\{\s*"/.test(text.head)) return { tables: [jsonlTable(text)], encoding };
  if (/\.(csv|tsv|tab)$/i.test(path)) return { tables: [delimitedTable(text)], encoding };
  if (text.head.includes('\0') || /^\s*<\?xml/.test(text.head) || SUBTITLES_OR_PAGE.test(text.head)) return undefined;
  return { tables: looksDelimited(text.head) ? [delimitedTable(text)] : [], lines: text, encoding };
}
