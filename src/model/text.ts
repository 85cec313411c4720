// A row stores ranges only. Its text and times are derived here.
import { clockOf, onSharedClock } from './clock';
import type { Span } from './cue';
import type { Episode, Tracks } from './episode';
import { bySide, type Side } from './pair';
import type { CuePiece, Piece, Row, Writing } from './row';

/** Single spaces are left out, so that most lines match nowhere and are not copied. */
const GAP = /[ \p{Cc}\u2028\u2029]{2,}|[\p{Cc}\u2028\u2029]/gu;
/** Several times quicker than replacing nothing. */
const HAS_GAP = /[^ -~\xa0-\u2027\u202a-\uffff]| {2}/;

/** Display text: one physical line, whatever breaks or tabs the text holds. */
export const oneLine = (text: string): string => (HAS_GAP.test(text) ? text.replace(GAP, ' ') : text).trim();

export const wholeCue = (tracks: Tracks, side: Side, cue: number): CuePiece => ({
  side,
  cue,
  from: 0,
  to: tracks[side][cue].text.length,
});

export const originalText = (tracks: Tracks, piece: Piece): string =>
  piece.cue === undefined ? '' : tracks[piece.side][piece.cue].text.slice(piece.from, piece.to);

export const pieceText = (tracks: Tracks, piece: Piece): string =>
  oneLine(piece.correction?.text ?? originalText(tracks, piece));

/** Whether two pieces are one cue's text, cut and put together again. */
export const adjoin = (a: Piece, b: Piece): boolean =>
  a.cue !== undefined && a.cue === b.cue && a.side === b.side && a.to === b.from;

/** Whether a piece only shows the one before it again in another look, as when a line changes colour halfway. */
function restyles(tracks: Tracks, before: Piece | undefined, piece: Piece): boolean {
  if (before?.cue === undefined || piece.cue === undefined) return false;
  const [first, second] = [tracks[before.side][before.cue], tracks[piece.side][piece.cue]];
  const goesOn = first.time !== undefined && first.time.end === second.time?.start && !second.newSpeaker;
  return (
    goesOn &&
    first.raw !== second.raw &&
    first.text === second.text &&
    pieceText(tracks, before) === pieceText(tracks, piece)
  );
}

const SPACED_LETTER = /[\p{L}\p{N}](?<![\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}])/u;

/** Cues are parted by a space. What is left on each side of a trim is not, unless that would run two words together. */
function needsSpace(tracks: Tracks, before: Piece, piece: Piece): boolean {
  if (piece.cue === undefined || before.cue !== piece.cue || before.side !== piece.side) return true;
  const [head, tail] = [before, piece].map((each) => each.correction?.text ?? originalText(tracks, each));
  const [last, first] = [head.slice(-1), tail.slice(0, 1)];
  return /\s/.test(last + first) || SPACED_LETTER.test(first);
}

export function cellText(tracks: Tracks, cell: readonly Piece[]): string {
  if (cell.length === 1) return pieceText(tracks, cell[0]);
  const shown = cell.filter((piece, index) => !restyles(tracks, cell[index - 1], piece) && pieceText(tracks, piece));
  const space = (index: number): string => (index && needsSpace(tracks, shown[index - 1], shown[index]) ? ' ' : '');
  return shown.map((piece, index) => space(index) + pieceText(tracks, piece)).join('');
}

/** The cell with its whole text replaced; its cues stay underneath. */
export const rewriteCell = (cell: readonly Piece[], writing: Writing): Piece[] =>
  cell.length
    ? cell.map((piece, index) => ({ ...piece, correction: index ? { ...writing, text: '' } : writing }))
    : [{ correction: writing }];

/** A cell of several cues that is rewritten as one text cannot be parted again, so its row is held. */
export function heldIfRewritten(row: Row): Row {
  if (row.state.is !== 'suggested' || row.state.handled) return row;
  for (const [first, ...rest] of row.cells) {
    const { by, at, text } = first?.correction ?? {};
    const isBlanked = ({ correction }: Piece): boolean => correction?.text === '' && correction.at === at;
    if (text && rest.length && rest.every(isBlanked)) {
      return { ...row, state: { ...row.state, handled: { by: by!, at: at! } } };
    }
  }
  return row;
}

/** The row with one cell's corrections changed, held for as long as a rewriting needs it. */
export function withCorrectedCell(row: Row, side: Side, cell: readonly Piece[]): Row {
  const { state } = row;
  const wasHeldForCell = state.is === 'suggested' && state.handled?.at === row.cells[side][0]?.correction?.at;
  const cells = bySide((each) => (each === side ? cell : row.cells[each]));
  return heldIfRewritten({ ...row, cells, state: wasHeldForCell ? { ...state, handled: undefined } : state });
}

type Timed = Pick<Episode, 'tracks' | 'clock'>;

/** When a piece's cue is shown, on side 0's clock. */
export function pieceSpan({ tracks, clock }: Timed, piece: Piece): Span | undefined {
  if (piece.cue === undefined) return undefined;
  const cue = tracks[piece.side][piece.cue];
  return cue.time && clockOf(cue, piece.side) === 1 ? onSharedClock(clock, cue.time) : cue.time;
}

export function rowSpan(episode: Timed, row: Row): Span | undefined {
  let whole: Span | undefined;
  for (const cell of row.cells) {
    for (const piece of cell) {
      const span = pieceSpan(episode, piece);
      if (span) whole = whole ? { start: Math.min(whole.start, span.start), end: Math.max(whole.end, span.end) } : span;
    }
  }
  return whole;
}
