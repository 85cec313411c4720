import type { OnProgress } from '../../base/progress';
import { readChunks } from '../../base/streams';
import { writeBackup } from '../../formats/backup';
import type { Episode } from '../../model/episode';
import { backUpToFolder } from '../../services/backup/folder';
import { backupItems } from '../../services/backup/items';
import { restore } from '../../services/backup/restore';
import { restoreFromTrash } from '../../services/library/copies';
import { library } from '../../storage/library';
import { onLibrary } from '../on-library';

/** A blob for each few megabytes hands them to the browser to keep, which may be on disk. */
async function collect(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const CHUNKS_A_PART = 256;
  const parts: Blob[] = [];
  const chunks: BlobPart[] = [];
  for await (const chunk of readChunks(stream))
    if (chunks.push(chunk) === CHUNKS_A_PART) parts.push(new Blob(chunks.splice(0)));
  return new Blob([...parts, ...chunks]);
}

export const api = {
  ...onLibrary({ backUpToFolder, restore, restoreFromTrash }),
  backUp: (ids: readonly string[] | undefined, unsaved: readonly Episode[], onProgress: OnProgress, to?: string) =>
    collect(writeBackup(backupItems(library, ids, onProgress, unsaved, to))),
};
