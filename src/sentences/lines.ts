// A row as the joint model reads it. It reads the cues and not their corrections, so mending a word moves no joint.
import { shareOf } from '../base/collections';
import { readLineEnd, type LineEnd } from '../languages/line-end';
import type { Cue } from '../model/cue';
import type { Episode, Tracks } from '../model/episode';
import { bySide, type Pair } from '../model/pair';
import type { Piece, Row } from '../model/row';
import { originalText } from '../model/text';
import { jointLettersOf } from './templates';

export type EpisodeTracks = Pick<Episode, 'tracks' | 'languages'>;

/** One cell of a row. */
export interface Line {
  readonly language: string;
  /** Whether the track ends its sentences with full stops, so that the lack of one means something. */
  readonly punctuates: boolean;
  readonly text: string;
  readonly letters: string;
  /** Undefined where a letter ends the line, as it does in most. */
  readonly end?: LineEnd;
  readonly firstCue: Cue;
  readonly lastCue: Cue;
  readonly newSpeaker: boolean;
  /** An arrow says that the sentence goes on. */
  readonly arrow: boolean;
}

/** A cell with no cue has no line. */
export type Lines = Pair<Line | undefined>;

/** Of a track's cues, at least this share ends in a full stop where it punctuates. */
const PUNCTUATED = 0.15;
const FULL_STOP = /(?<![.…])[.。｡।།]["'”’」』»]?$/;

/** Returns a function that reads the rows of these tracks. */
export function lineReader({ tracks, languages }: EpisodeTracks): (row: Row) => Lines {
  const punctuates = bySide((side) => shareOf(tracks[side], ({ text }) => FULL_STOP.test(text.slice(-3))) > PUNCTUATED);
  return ({ cells }) => bySide((side) => readLine(tracks, cells[side], languages[side], punctuates));
}

const startsTurn = ({ newSpeaker, turn, text }: Cue, from: number): boolean =>
  from ? !!turn && text.slice(from - 1, from + 1).includes('\n') : !!newSpeaker;

function readLine(
  tracks: Tracks,
  cell: readonly Piece[],
  language: string,
  punctuates: Pair<boolean>,
): Line | undefined {
  const pieces = cell.filter((piece) => piece.cue !== undefined);
  if (!pieces.length) return undefined;
  const first = pieces[0];
  const last = pieces[pieces.length - 1];
  const firstCue = tracks[first.side][first.cue];
  const lastCue = tracks[last.side][last.cue];
  const text = pieces
    .map((piece) => originalText(tracks, piece))
    .join(' ')
    .trim();
  const letters = jointLettersOf(text);
  return {
    language,
    punctuates: punctuates[last.side],
    text,
    letters,
    end: letters.at(-1) === text.at(-1) ? undefined : readLineEnd(text, language),
    firstCue,
    lastCue,
    newSpeaker: startsTurn(firstCue, first.from),
    arrow: !!lastCue.continues && last.to === lastCue.text.length,
  };
}

/** In seconds, on the track's own clock. Below zero where the two are shown at once. */
export function pauseBetween({ lastCue }: Line, { firstCue }: Line): number {
  if (lastCue === firstCue) return 0;
  return lastCue.time && firstCue.time ? (firstCue.time.start - lastCue.time.end) / 1000 : Infinity;
}

/** No sentence is taken up again after so many seconds. */
export const LONGEST_PAUSE = 8;
/** Lines that overlap by more seconds than this are two people's. */
export const OVERLAP = 0.4;

const USUAL_PAUSE = 0.5;

/** A pause as the models weigh it. One that is not known is taken to be usual. */
export const logPause = (seconds = USUAL_PAUSE): number =>
  Math.log(Math.min(Math.max(seconds, 0), LONGEST_PAUSE) + 0.3);
