import type { EncodedFile } from '../../model/input';
import { isBackup } from '../backup';

/** Files that Awase reads, but not as subtitles or texts. */
export type OtherKind = 'backup' | 'review' | 'table';

const TABLE = /\.(csv|tsv|jsonl|ndjson|tmx|xls[xmb]?|ods)$/i;
export const isTableName = (path: string): boolean => TABLE.test(path);

const REVIEW = /^\s*\{\s*"format":\s*"awase-(round|answers)"/;

/** Enough of a table's start to tell its columns. */
const HEAD = 16_384;

/** A recogniser's table has times and one text in each row. That makes it subtitles, and not a table of pairs. */
async function holdsTimedText({ path, blob, encoding }: EncodedFile): Promise<boolean> {
  if (/\.(tmx|xls[xmb]?|ods)$/i.test(path)) return false;
  const { startsAsTimedRows } = await import('../read');
  return startsAsTimedRows(new Uint8Array(await blob.slice(0, HEAD).arrayBuffer()), blob.size > HEAD, encoding);
}

export async function otherKindOf(file: EncodedFile): Promise<OtherKind | undefined> {
  const { path, blob } = file;
  if (TABLE.test(path)) return (await holdsTimedText(file)) ? undefined : 'table';
  if (REVIEW.test(await blob.slice(0, 200).text())) return 'review';
  return (await isBackup(blob)) ? 'backup' : undefined;
}
