import { isClutter } from '../../formats/containers/clutter';
import type { InputFile } from '../../model/input';

/** Handling this many files takes the page a few milliseconds. A crawl has 20,000. */
export const FILES_AT_ONCE = 500;

/** Files from a file or folder input. */
export const chosenFiles = (files: readonly File[]): InputFile[] =>
  files
    .filter(({ webkitRelativePath }) => !isClutter(webkitRelativePath.replace(/^[^/]*\//, '')))
    .map((file) => ({ path: file.webkitRelativePath || file.name, blob: file }));

/** As `chosenFiles`, but the page stays free however many there are. */
export async function chosenFolder(files: FileList): Promise<InputFile[]> {
  const parts: InputFile[][] = [];
  for (let from = 0; from < files.length; from += FILES_AT_ONCE) {
    parts.push(chosenFiles(Array.prototype.slice.call(files, from, from + FILES_AT_ONCE)));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return parts.flat();
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<InputFile[]> {
  const reader = folder.createReader();
  const files: InputFile[] = [];
  // A reader hands out a hundred entries at a time.
  for (let entries; (entries = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))).length;) {
    for (const entry of entries.filter(({ name }) => !isClutter(name))) {
      if (entry.isDirectory) files.push(...(await filesIn(entry as FileSystemDirectoryEntry)));
      else
        files.push({
          path: entry.fullPath.slice(1),
          blob: await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry)),
        });
    }
  }
  return files;
}

/** Dropped files, folders opened. Call it during the event: the transfer is emptied afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<InputFile[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry as FileSystemDirectoryEntry) : chosenFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}
