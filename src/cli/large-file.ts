import { createReadStream, type PathLike } from 'node:fs';
import { Readable } from 'node:stream';

/** A range of a file of any size as a blob, for what Node's own cannot hold: a film, or a corpus of gigabytes. */
export class LargeFile extends Blob {
  constructor(
    private readonly path: PathLike,
    private readonly start: number,
    private readonly end: number,
  ) {
    super();
  }

  override get size(): number {
    return this.end - this.start;
  }

  override slice(from = 0, to = this.size): Blob {
    const place = (at: number) => this.start + Math.max(0, Math.min(at < 0 ? this.size + at : at, this.size));
    return place(from) < place(to) ? new LargeFile(this.path, place(from), place(to)) : new Blob();
  }

  override stream(): ReadableStream<Uint8Array<ArrayBuffer>> {
    const file = createReadStream(this.path, { start: this.start, end: this.end - 1, highWaterMark: 2 ** 20 });
    return Readable.toWeb(file) as ReadableStream<Uint8Array<ArrayBuffer>>;
  }

  override arrayBuffer(): Promise<ArrayBuffer> {
    return new Response(this.stream()).arrayBuffer();
  }
}
