// What extraction gives back. All of it is plain data, so it crosses from a worker.
import type { Content, Decoding } from '../formats/read';
import type { Choices, Cue, CueKind, KeptEvent, Span } from '../model/cue';
import type { RuleName } from './reasons';

export interface ExtractOptions {
  /** One of `ENCODINGS`, in place of the detected one. */
  readonly encoding?: string;
  readonly choices?: Choices;
  /** The file's index among its episode's sources, which its cues and `choices.kept` refer to. 0 by default. */
  readonly source?: number;
}

/** A file's cues in one language, in time order (a text's in reading order). */
export interface Track {
  readonly language: string;
  readonly cues: readonly Cue[];
  /** How many are dialogue. A track with next to none is only the songs of a file in another language. */
  readonly dialogue: number;
  /** Whether the file had another script (traditional Chinese) that the cues were converted from. */
  readonly converted: boolean;
}

/** An event that is in no track, and why. */
export interface Aside {
  readonly event: number;
  readonly line: number;
  readonly time?: Span;
  readonly style: string;
  readonly text: string;
  readonly kind: CueKind;
  readonly rule: RuleName;
}

/** BCP 47 for a style that holds several languages. */
export const MIXED = 'mul';

export interface StyleSummary {
  /** Empty in a format that has no styles. */
  readonly style: string;
  /** The language found in its text, whatever the annotator chose. */
  readonly found: string;
  /** What most of its events are. */
  readonly kind: CueKind;
  readonly events: number;
  readonly setAside: number;
  readonly samples: readonly string[];
}

export interface Extraction extends Decoding {
  readonly format: Content['format'];
  /** The one with most dialogue first. A file of signs alone has none. */
  readonly tracks: readonly Track[];
  readonly aside: readonly Aside[];
  /** The same, counted by kind, as an episode stores it. */
  readonly asideCounts: Partial<Record<CueKind, number>>;
  readonly styles: readonly StyleSummary[];
  /** Much of its text was decoded in the wrong encoding, now or before it was last saved. */
  readonly garbled: boolean;
}

/** What the extraction of subtitles or of prose is asked. */
export interface Request {
  /** The language that the file's name suggests. */
  readonly hint?: string;
  readonly choices?: Choices;
  readonly source: number;
  /** This file's events that the annotator brought back. */
  readonly kept: ReadonlyMap<number, KeptEvent>;
}

export type Extracted = Pick<Extraction, 'tracks' | 'aside' | 'styles'>;
