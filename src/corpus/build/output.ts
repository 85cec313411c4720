import { bytesToHex } from '@noble/hashes/utils.js';
import type { Sink } from '../../formats/training/writer';

/** Where a build writes: the disk for the command line, blobs for the app. */
export interface Destination {
  /** Puts a text away, out of memory, and returns the way to fetch it. */
  shelve(text: string): () => Promise<string>;
  create(name: string): (bytes: Uint8Array<ArrayBuffer>) => void;
  /** Node has a fast one of its own; a browser has none that takes a file in pieces. */
  sha256(): { update(bytes: Uint8Array): unknown; digest(): Uint8Array };
}

export interface FileRecord {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

const encoder = new TextEncoder();

/** The files of one build, measured and hashed as they are written. */
export class Output {
  private readonly records: (() => FileRecord)[] = [];

  constructor(private readonly destination: Destination) {}

  open(name: string): Sink {
    const [write, hash] = [this.destination.create(name), this.destination.sha256()];
    let size = 0;
    this.records.push(() => ({ name, bytes: size, sha256: bytesToHex(hash.digest()) }));
    return (piece) => {
      const bytes = typeof piece === 'string' ? encoder.encode(piece) : piece;
      size += bytes.length;
      hash.update(bytes);
      write(bytes);
    };
  }

  /** Call once, when every file is complete. */
  list(): FileRecord[] {
    return this.records.map((record) => record());
  }
}
