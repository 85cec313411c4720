import type { EncodedFile } from '../../model/input';
import { startsAsBackup } from '../backup';

/** Files that Awase reads, but not as subtitles or texts. */
export type OtherKind = 'backup' | 'review' | 'table';

const TABLE = /\.(csv|tsv|jsonl|ndjson|tmx|xls[xmb]?|ods)$/i;
export const isTableName = (path: string): boolean => TABLE.test(path);

const REVIEW = /^\s*\{\s*"format":\s*"awase-(round|answers)"/;

/** Enough of a file's start to tell what it is, and a table's columns. */
export const TELLING_BYTES = 16_384;

/** A recogniser's table has times and one text in each row. That makes it subtitles, and not a table of pairs. */
async function holdsTimedText({ path, blob, encoding }: EncodedFile, start: Uint8Array): Promise<boolean> {
  if (/\.(tmx|xls[xmb]?|ods)$/i.test(path)) return false;
  const { startsAsTimedRows } = await import('../read');
  return startsAsTimedRows(start, blob.size > start.length, encoding);
}

export async function otherKindOf(file: EncodedFile, start: Uint8Array): Promise<OtherKind | undefined> {
  if (TABLE.test(file.path)) return (await holdsTimedText(file, start)) ? undefined : 'table';
  if (REVIEW.test(new TextDecoder().decode(start.subarray(0, 200)))) return 'review';
  return (await startsAsBackup(start)) ? 'backup' : undefined;
}
