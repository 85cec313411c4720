/** Milliseconds. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Dialogue and lyrics are aligned; the other kinds are set aside. */
export type CueKind = 'dialogue' | 'lyric' | 'sign' | 'note' | 'credit' | 'reading' | 'sound' | 'effect';

/** One subtitle event or one sentence of a text. It never changes after import. */
export interface Cue {
  /** Index into the episode's sources. */
  readonly source: number;
  /** The event's or sentence's number in its file, from 0. */
  readonly event: number;
  /** The id of the cue that it took the place of, when its file replaced another. See cue-ids.ts. */
  readonly id?: string;
  /** Cleaned and never empty, with `\n` where the file broke the line. */
  readonly text: string;
  /** What the file says, where that differs from `text`. */
  readonly raw?: string;
  /** On its own file's clock. Plain text has none. */
  readonly time?: Span;
  /** The line of a plain-text file, from 1. */
  readonly line?: number;
  readonly style?: string;
  readonly kind: CueKind;
  /** The name that the captions give whoever starts the cue. */
  readonly speaker?: string;
  /** A speaker's label, dash or colour said that someone new starts here. */
  readonly newSpeaker?: true;
  /** A label or dash said that a later line of the cue is someone else's. */
  readonly turn?: true;
  /** An arrow or an open bracket said that the sentence goes on in the next cue. */
  readonly continues?: true;
  /** Shown at the top of the screen or in a second speaker's style. */
  readonly top?: true;
  /** A character was lost (gaiji, private use), and may have been a kanji. */
  readonly gaiji?: true;
  /** A lyric taken from the other side's file, whose clock its time is on. */
  readonly borrowed?: true;
}

/** The style of the cues of an episode that was read back from an export. */
export const EXPORTED_STYLE = 'Exported';

/** A file that an episode was made from. Its bytes are kept under `hash`. */
export interface Source {
  /** SHA-256, in hex. */
  readonly hash: string;
  readonly name: string;
  readonly encoding?: string;
  /** Where it was downloaded from, and when, as an ISO 8601 date. */
  readonly origin?: { readonly url: string; readonly date: string };
  /** When a person put it in the place of another file. In a merge the later file wins. */
  readonly at?: number;
}

/** The annotator's word on a style. Both files of an episode may have a `Default`, so `found` tells them apart. */
export interface StyleChoice {
  readonly style: string;
  /** The language that extraction finds in the style when left alone. */
  readonly found: string;
  readonly language?: string;
  readonly kind?: CueKind;
  /** When it was chosen. Of two choices for one style, the later wins a merge. */
  readonly at?: number;
}

/** An event that the annotator brought back, or has worked on, and that nothing may set aside. */
export interface KeptEvent {
  readonly source: number;
  readonly event: number;
  /** The track that it stays in, whatever its style's language. */
  readonly language?: string;
}

/** What the annotator overruled in extraction. */
export interface Choices {
  readonly styles?: readonly StyleChoice[];
  readonly kept?: readonly KeptEvent[];
}
