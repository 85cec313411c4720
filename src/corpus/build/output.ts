import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Sink } from '../../formats/training/writer';

/** Starts a file of the build: on disk for the command line, in a blob for the app. */
export type CreateFile = (name: string) => (bytes: Uint8Array<ArrayBuffer>) => void;

export interface FileRecord {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

const encoder = new TextEncoder();

/** The files of one build, measured and hashed as they are written. */
export class Output {
  private readonly records: (() => FileRecord)[] = [];

  constructor(private readonly create: CreateFile) {}

  open(name: string): Sink {
    const [write, hash] = [this.create(name), sha256.create()];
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
