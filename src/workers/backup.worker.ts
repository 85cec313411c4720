import type { OnProgress } from '../base/progress';
import { writeBackup } from '../formats/backup';
import { backUpToFolder } from '../services/backup/folder';
import { backupItems } from '../services/backup/items';
import { restore } from '../services/backup/restore';
import { library } from '../storage/library';
import { expose, onLibrary } from './expose';

/** A blob for each few megabytes hands them to the browser to keep, which may be on disk. */
async function blobOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const CHUNKS_A_PART = 256;
  const parts: Blob[] = [];
  const chunks: BlobPart[] = [];
  for await (const chunk of stream) if (chunks.push(chunk) === CHUNKS_A_PART) parts.push(new Blob(chunks.splice(0)));
  return new Blob([...parts, ...chunks]);
}

const api = {
  ...onLibrary({ backUpToFolder, restore }),
  backUp: (ids: readonly string[] | undefined, onProgress: OnProgress) =>
    blobOf(writeBackup(backupItems(library, ids, onProgress))),
};

export type BackupWorker = typeof api;

expose(api);
