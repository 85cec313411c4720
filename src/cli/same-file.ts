// Two paths may name one file: through a link, or by letter case on Windows and macOS. Only the system can tell.
import { lstatSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

function identify(path: string, stat: typeof statSync): string | undefined {
  try {
    const { dev, ino } = stat(path, { bigint: true });
    // Some network drives do not number their files.
    return ino ? `${dev}:${ino}` : realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Of what reading the path gives, if there is anything. */
export const fileId = (path: string): string | undefined => identify(path, statSync);

/** Of what replacing the path removes: a link itself, and not the file that it leads to. */
export const entryId = (path: string): string | undefined => identify(path, lstatSync);

export function isSameFile(a: string, b: string): boolean {
  const id = fileId(a);
  return id ? id === fileId(b) : resolve(a) === resolve(b);
}

export function isInside(folder: string, path: string): boolean {
  const parent = dirname(resolve(path));
  return parent !== resolve(path) && (isSameFile(parent, folder) || isInside(folder, parent));
}
