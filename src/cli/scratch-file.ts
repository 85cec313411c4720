import { randomUUID } from 'node:crypto';
import { openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Made apart from `put`, whose bytes it would otherwise keep in memory. */
const reader = (file: number, from: number, length: number) => (): Buffer => {
  const bytes = Buffer.allocUnsafe(length);
  readSync(file, bytes, 0, length, from);
  return bytes;
};

/** Bytes put away on disk. The file has no name, so the system removes it however the command ends. */
export class ScratchFile {
  private file?: number;
  private size = 0;

  constructor(private readonly folder: string) {}

  /** Returns the way to read them back. */
  put(bytes: Uint8Array): () => Buffer {
    this.file ??= this.open();
    writeFileSync(this.file, bytes);
    this.size += bytes.length;
    return reader(this.file, this.size - bytes.length, bytes.length);
  }

  private open(): number {
    const path = join(this.folder, `.awase-${randomUUID()}`);
    const file = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    return file;
  }
}
