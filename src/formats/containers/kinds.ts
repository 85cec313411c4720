import type { InputFile } from '../../model/input';
import { isBackup } from '../backup';

/** Files that Awase reads, but not as subtitles or texts. */
export type OtherKind = 'backup' | 'review' | 'table';

const TABLE = /\.(csv|tsv|jsonl|ndjson|tmx|xlsx)$/i;
const REVIEW = /^\s*\{\s*"format":\s*"awase-(round|answers)"/;

export async function otherKindOf({ path, blob }: InputFile): Promise<OtherKind | undefined> {
  if (TABLE.test(path)) return 'table';
  if (REVIEW.test(await blob.slice(0, 200).text())) return 'review';
  return (await isBackup(blob)) ? 'backup' : undefined;
}
