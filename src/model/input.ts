import type { Message } from '../base/message';

/** Where a file was downloaded from, and when. */
export interface Origin {
  readonly url: string;
  /** ISO 8601. */
  readonly date: string;
}

/** A file that cannot be read, and why. */
export interface Refusal {
  readonly path: string;
  readonly cause: Message;
}

/** A file as the user gave it. Read `blob` by slices or as a stream: it may be a video, or millions of pairs. */
export interface InputFile {
  /** With its folders, and `/` between them. */
  readonly path: string;
  readonly blob: Blob;
  /** Its own, or that of the archive that held it. */
  readonly origin?: Origin;
  /** Gives an encoding in place of the detected one, for this file and for each file inside it, as they are unpacked. */
  readonly chooseEncoding?: (file: InputFile) => Promise<string | undefined>;
}

/** With `encoding`, it is read in that one. */
export type EncodedFile = InputFile & { readonly encoding?: string };
