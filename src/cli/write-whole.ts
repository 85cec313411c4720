import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';

/** Writes a file aside and moves it into place: it is whole or not there, and may replace the file being read. */
export async function writeWhole(path: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
  // A pipe or a device cannot be replaced.
  if (existsSync(path) && !statSync(path).isFile()) return writeFile(path, content);
  const aside = `${path}.${process.pid}.partial`;
  process.once('exit', () => rmSync(aside, { force: true }));
  await writeFile(aside, content, { flush: true });
  renameSync(aside, path);
}
