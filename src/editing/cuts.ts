// Where a row might be cut, and which place in one cell answers to a place in the other.
import type { Span } from '../model/cue';
import type { Episode, Tracks } from '../model/episode';
import { bySide, otherSide, type Pair, type Side } from '../model/pair';
import type { Piece, Row } from '../model/row';
import { pieceSpan } from '../model/text';
import type { PiecePosition } from './edit';
import { currentText } from './pieces';

/** A place in a cell. Its end is offset 0 of the piece after the last. */
export interface Cut {
  readonly piece: number;
  readonly offset: number;
}

export const inCutOrder = (a: Cut, b: Cut): number => a.piece - b.piece || a.offset - b.offset;

const PAUSE = /[\s,.!?;:、。，！？；：…‥།]+[”’」』）)]*\s*/gu;
const graphemes = new Intl.Segmenter();

/** The offsets that follow a line break, a space or a stop. */
export const pausesIn = (text: string): number[] =>
  [...text.matchAll(PAUSE)]
    .filter(({ index, 0: pause }) => index > 0 && index + pause.length < text.length)
    .map(({ index, 0: pause }) => index + pause.length);

/** The offsets between characters as a reader counts them. */
export const gapsIn = (text: string): number[] => [...graphemes.segment(text)].map(({ index }) => index).slice(1);

/** A cell's two ends, its cue boundaries, and what `within` finds in each cue, in order. */
export const cutsOf = (tracks: Tracks, cell: readonly Piece[], within: (text: string) => number[]): Cut[] => [
  ...cell.flatMap((each, piece) => [0, ...within(currentText(tracks, each))].map((offset) => ({ piece, offset }))),
  { piece: cell.length, offset: 0 },
];

const least = <T>(items: readonly T[], cost: (item: T) => number): T =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/** When each piece is spoken or, where one has no time, its share of the cell's text. */
function extents(episode: Episode, row: Row): Pair<Span[]> {
  const timed = bySide((side) => row.cells[side].flatMap((piece) => pieceSpan(episode, piece) ?? []));
  if (timed.flat().length === row.cells.flat().length) return timed;
  return bySide((side) => {
    const share = (piece: number) => shareBefore(episode.tracks, row.cells[side], { piece, offset: 0 });
    return row.cells[side].map((_, piece) => ({ start: share(piece), end: share(piece + 1) }));
  });
}

function shareBefore(tracks: Tracks, cell: readonly Piece[], { piece, offset }: Cut): number {
  const length = (pieces: readonly Piece[]) => pieces.reduce((sum, each) => sum + currentText(tracks, each).length, 0);
  return (length(cell.slice(0, piece)) + offset) / (length(cell) || 1);
}

const oriented = (side: Side, own: Cut, other: Cut): Pair<Cut> => (side === 0 ? [own, other] : [other, own]);

/** The cue boundary below the focus (or above the last cue), with the other cell's cues parted by when they are spoken. */
export function boundaryCuts(episode: Episode, row: Row, focus: Omit<PiecePosition, 'row'>): Pair<Cut> | undefined {
  const side = row.cells[focus.side].length > 1 ? focus.side : otherSide(focus.side);
  const { [side]: own, [otherSide(side)]: other } = extents(episode, row);
  if (own.length < 2) return undefined;
  const piece = side === focus.side ? Math.min(focus.piece + 1, own.length - 1) : 1;
  const seam = (own[piece - 1].end + own[piece].start) / 2;
  const early = other.filter(({ start, end }) => (start + end) / 2 <= seam).length;
  // Where both cells have a boundary, both halves stay pairs.
  const opposite = other.length > 1 ? Math.max(1, Math.min(early, other.length - 1)) : early;
  return oriented(side, { piece, offset: 0 }, { piece: opposite, offset: 0 });
}

const innerCuts = (tracks: Tracks, cell: readonly Piece[]): Cut[] => cutsOf(tracks, cell, pausesIn).slice(1, -1);

/** How much likelier a cue boundary or a line break is than a space, as a share of the cell's length. */
const BREAK_BONUS = 0.15;

const breakBonus = (tracks: Tracks, cell: readonly Piece[], { piece, offset }: Cut): number =>
  !offset || /\n\s*$/.test(currentText(tracks, cell[piece]).slice(0, offset)) ? BREAK_BONUS : 0;

/** The pause in a cell that lies nearest to a share of its text; failing one, the cell's end. */
function cutNear(tracks: Tracks, cell: readonly Piece[], share: number): Cut {
  const cuts = innerCuts(tracks, cell);
  if (!cuts.length) return { piece: cell.length, offset: 0 };
  return least(cuts, (cut) => Math.abs(shareBefore(tracks, cell, cut) - share) - breakBonus(tracks, cell, cut));
}

/** The places at which to offer to split both cells of a row. */
export function matchingCuts(tracks: Tracks, { cells }: Row, side: Side): Pair<Cut> {
  const lead = cells[side].length < cells[otherSide(side)].length ? otherSide(side) : side;
  const own = cutNear(tracks, cells[lead], 0.5);
  const share = own.piece < cells[lead].length ? shareBefore(tracks, cells[lead], own) : 0.5;
  return oriented(lead, own, cutNear(tracks, cells[otherSide(lead)], share));
}

/** The parts between a text's pauses: what an interjection might be. */
export function phrasesIn(text: string, within = pausesIn): Pair<number>[] {
  const edges = [0, ...within(text), text.length];
  return edges.slice(1).map((to, at) => [edges[at], to]);
}

/** An interjection is most often the shortest phrase. */
export const likelyInterjection = (text: string): Pair<number> => {
  const phrases = phrasesIn(text);
  const length = ([from, to]: Pair<number>) => text.slice(from, to).trim().length;
  return phrases.length > 1 ? least(phrases, length) : [0, gapsIn(text)[0] ?? text.length];
};
