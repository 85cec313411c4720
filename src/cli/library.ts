import { randomUUID } from 'node:crypto';
import { openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Library } from '../services/library';
import { temporaryLibrary } from '../storage/temporary';

/** The file has no name, so the system removes it however the command ends. */
function openNameless(): number {
  const path = join(tmpdir(), `awase-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

const fetcher = (file: number, from: number, length: number) => () => {
  const bytes = Buffer.allocUnsafe(length);
  readSync(file, bytes, 0, length, from);
  return deserialize(bytes);
};

/** An empty library whose episodes wait in a temporary file, so that backups of any size merge in little memory. */
export function scratchLibrary(): Library {
  let file: number | undefined;
  let size = 0;
  return temporaryLibrary((value) => {
    file ??= openNameless();
    const bytes = serialize(value);
    writeFileSync(file, bytes);
    size += bytes.length;
    return fetcher(file, size - bytes.length, bytes.length);
  });
}
