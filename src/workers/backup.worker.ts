import { writeBackup } from '../formats/backup';
import type { Report } from '../model/progress';
import { backupItems } from '../storage/backup';
import { backUpToFolder } from './backup/folder';
import { restore } from './backup/restore';
import { expose, throttled } from './expose';

/** A blob for each few megabytes hands them to the browser to keep, which may be on disk. */
async function blobOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const CHUNKS_A_PART = 256;
  const parts: Blob[] = [];
  const chunks: BlobPart[] = [];
  for await (const chunk of stream) if (chunks.push(chunk) === CHUNKS_A_PART) parts.push(new Blob(chunks.splice(0)));
  return new Blob([...parts, ...chunks]);
}

const api = {
  backUp: (ids: readonly string[] | undefined, report: Report) =>
    blobOf(writeBackup(backupItems(ids, throttled(report)))),
  backUpToFolder: (folder: FileSystemDirectoryHandle, report: Report) => backUpToFolder(folder, throttled(report)),
  restore: (backup: Blob, report: Report) => restore(backup, throttled(report)),
};

export type BackupWorker = typeof api;

expose(api);
