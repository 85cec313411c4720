import { createHash, type Hash } from 'node:crypto';
import { closeSync, mkdirSync, mkdtempSync, openSync, read, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Destination } from '../corpus/build/output';

/** A build's files are made aside and moved into place at the end, so that a failed one leaves the last one whole. */
export class Workspace implements Destination {
  private readonly aside: string;
  private readonly files = new Map<string, number>();
  private readonly shelf: number;
  private shelved = 0;

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.aside = mkdtempSync(join(folder, '.building-'));
    this.shelf = openSync(join(this.aside, 'shelf'), 'w+');
    process.once('exit', () => rmSync(this.aside, { recursive: true, force: true }));
    process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));
  }

  /** As UTF-16, which is how the text is in memory: nothing has to be converted either way. */
  shelve(text: string): () => Promise<string> {
    const [from, length] = [this.shelved, 2 * text.length];
    writeFileSync(this.shelf, Buffer.from(text, 'utf16le'));
    this.shelved += length;
    return this.fetcher(from, length);
  }

  create(name: string): (bytes: Uint8Array) => void {
    const file = openSync(join(this.aside, name), 'w');
    this.files.set(name, file);
    return (bytes) => writeFileSync(file, bytes);
  }

  sha256(): Hash {
    return createHash('sha256');
  }

  publish(): void {
    closeSync(this.shelf);
    for (const [name, file] of this.files) {
      closeSync(file);
      renameSync(join(this.aside, name), join(this.folder, name));
    }
  }

  /** Made apart from `shelve`, whose text it would otherwise keep in memory. */
  private fetcher(from: number, length: number): () => Promise<string> {
    return async () => {
      const bytes = Buffer.allocUnsafe(length);
      await promisify(read)(this.shelf, bytes, 0, length, from);
      return bytes.toString('utf16le');
    };
  }
}
