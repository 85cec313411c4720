import type { Span } from '../../model/cue';
import { detach } from '../detach';

/** How an event is drawn: the evidence for what kind of text it is. */
export interface Look {
  /** Where it was placed, as shares of the screen's width and height. */
  x?: number;
  y?: number;
  /** The height of its largest text, as a share of the screen's. */
  size?: number;
  /** Which edge of the screen it keeps to, when it is not the bottom. */
  row?: 'top' | 'middle';
  /** How far down the screen its row is, in a format that places rows and not signs. It orders the rows of one caption. */
  depth?: number;
  /** How far across the screen that row is. */
  across?: number;
  /** Rotated, sheared, clipped or moving: made to sit on something in the picture. */
  typeset?: boolean;
  /** In another font than its style's. */
  ownFont?: boolean;
  fades?: boolean;
  drawing?: boolean;
  /** Timed syllable by syllable, or a line of a file of lyrics. */
  karaoke?: boolean;
  /** Whether some or all of its text is fully transparent. The text lacks a hidden part, but is whole if all is hidden. */
  hidden?: 'partly' | 'wholly';
  /** Its parts of kana that are much smaller than the rest: in Japanese, readings. */
  smallKana?: readonly string[];
  /** Its first row, if that is smaller than the rows below: often a gloss. */
  smallRow?: string;
  /** It is the first in a segment of a stream, so it may be the rest of the event before. */
  opensSegment?: boolean;
  /** Where in its text the font or the style first changes. */
  seam?: number;
  colour?: string;
  /** The speaker, where the format has a place for one. */
  voice?: string;
}

/** One event of a subtitle file, in any format. */
export interface SubtitleEvent {
  /** The line of the file where it starts, from 1. */
  readonly line: number;
  /** Its number in the file, where that is not its place in the list. People's work is stored under it. */
  readonly number?: number;
  readonly time: Span;
  /** The text as written. */
  readonly raw: string;
  /** Without markup, and with `\n` for each break. */
  readonly text: string;
  /** Empty in a format that has no styles. */
  readonly style: string;
  readonly look: Look;
  /** Commented out, so never shown. */
  readonly comment?: boolean;
  /** The Effect field of ASS, in lower case. */
  readonly effect?: string;
  /** Made by a karaoke template from a line that the file still holds. Its look is not read. */
  readonly generated?: boolean;
}

export interface UnreadableLine {
  readonly line: number;
  readonly text: string;
}

export interface Subtitles {
  readonly events: readonly SubtitleEvent[];
  readonly unreadable: readonly UnreadableLine[];
}

/** The report for `lines[index]`, cut to what a screen can show. */
export const unreadableLine = (lines: readonly string[], index: number): UnreadableLine => ({
  line: index + 1,
  text: detach(lines[index].trim().slice(0, 200)),
});

/** An event of a format that has no markup of its own in the text. */
export const plainEvent = (line: number, time: Span, text: string, look: Look = {}, style = ''): SubtitleEvent => ({
  line,
  time,
  raw: text,
  text,
  style,
  look,
});
