import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { Sink } from './writer';

export interface ZipWriter {
  /** Ends the file before it. */
  add(name: string): Sink;
  end(): void;
}

/** Zip keeps local time, so this gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1, 12);

export function zipWriter(sink: Sink, { compress = true } = {}): ZipWriter {
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    sink(bytes);
  });
  let current: ZipDeflate | ZipPassThrough | undefined;
  const close = () => current?.push(new Uint8Array(), true);
  return {
    add(name) {
      close();
      const file = (current = compress ? new ZipDeflate(name, { level: 1 }) : new ZipPassThrough(name));
      // Without the flag, fflate announces the sizes' trailing record in the entry only, which 7-Zip takes for damage.
      Object.assign(file, { mtime: FIXED_TIME, flag: 4 });
      zip.add(file);
      return (piece) => file.push(typeof piece === 'string' ? strToU8(piece) : piece);
    },
    end() {
      close();
      zip.end();
    },
  };
}
