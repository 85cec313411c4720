import { bytesToHex } from '@noble/hashes/utils.js';
import { readChunks } from '../../base/streams';
import type { Sink } from '../../formats/training/writer';

/** Where a build writes: the disk for the command line, blobs for the app. */
export interface Destination {
  create(name: string): (bytes: Uint8Array<ArrayBuffer>) => void;
  /** Node has a fast one of its own; a browser has none that takes a file in pieces. */
  sha256(): { update(bytes: Uint8Array): unknown; digest(): Uint8Array };
}

export interface FileRecord {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

export const [MANIFEST, CARD, PLACES, REMOVED] = ['manifest.json', 'README.md', 'places.jsonl', 'removed.tsv'];

export async function hashBlob(blob: Blob, hash: ReturnType<Destination['sha256']>): Promise<string> {
  for await (const bytes of readChunks(blob.stream())) hash.update(bytes);
  return bytesToHex(hash.digest());
}

const encoder = new TextEncoder();

/** The files of one build, measured and hashed as they are written. */
export class Output {
  private readonly records: (() => FileRecord)[] = [];

  constructor(private readonly destination: Destination) {}

  open(name: string): Sink {
    const [write, hash] = [this.destination.create(name), this.destination.sha256()];
    let size = 0;
    let sha256: string | undefined;
    this.records.push(() => ({ name, bytes: size, sha256: (sha256 ??= bytesToHex(hash.digest())) }));
    return (piece) => {
      const bytes = typeof piece === 'string' ? encoder.encode(piece) : piece;
      size += bytes.length;
      hash.update(bytes);
      write(bytes);
    };
  }

  /** The files opened so far, which must be complete. */
  list(): FileRecord[] {
    return this.records.map((record) => record());
  }
}
