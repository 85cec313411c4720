import type { InputFile } from '../../model/input';
import { isBackup } from '../backup';

/** Files that Awase reads, but not as subtitles or texts. */
export type OtherKind = 'backup' | 'review' | 'table';

const TABLE = /\.(csv|tsv|jsonl|ndjson|tmx|xls[xmb]?|ods)$/i;
export const isTableName = (path: string): boolean => TABLE.test(path);

const REVIEW = /^\s*\{\s*"format":\s*"awase-(round|answers)"/;

/** Enough of a table's start to tell its columns. */
const HEAD = 16_384;

/** A recogniser's table has times and one text in each row. That makes it subtitles, and not a table of pairs. */
async function holdsTimedText({ path, blob }: InputFile): Promise<boolean> {
  if (/\.(tmx|xls[xmb]?|ods)$/i.test(path)) return false;
  const { startsAsTimedRows } = await import('../read');
  return startsAsTimedRows(new Uint8Array(await blob.slice(0, HEAD).arrayBuffer()), blob.size > HEAD);
}

export async function otherKindOf({ path, blob }: InputFile): Promise<OtherKind | undefined> {
  if (TABLE.test(path)) return (await holdsTimedText({ path, blob })) ? undefined : 'table';
  if (REVIEW.test(await blob.slice(0, 200).text())) return 'review';
  return (await isBackup(blob)) ? 'backup' : undefined;
}
