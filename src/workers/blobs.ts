import type { Sink } from '../formats/training/writer';

const FLUSH_AT = 2 ** 21;

/** A file that grows in blobs, which the browser keeps outside the page's memory and may move to disk. */
export class BlobFile {
  private readonly blobs: Blob[] = [];
  private pending: BlobPart[] = [];
  private pendingSize = 0;

  constructor(readonly name: string) {}

  readonly write: Sink = (piece) => {
    this.pending.push(piece);
    if ((this.pendingSize += piece.length) < FLUSH_AT) return;
    this.blobs.push(new Blob(this.pending));
    [this.pending, this.pendingSize] = [[], 0];
  };

  close(): File {
    return new File([...this.blobs, ...this.pending], this.name);
  }
}
