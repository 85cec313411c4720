/** A file as the user gave it. Read `blob` by slices or as a stream: it may be a video, or millions of pairs. */
export interface InputFile {
  /** With its folders, and `/` between them. */
  readonly path: string;
  readonly blob: Blob;
}
