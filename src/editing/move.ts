// Taking cues out of their rows and putting them in another. What they leave behind is doubtful.
import type { Tracks } from '../model/episode';
import { jointOf, withJoint, withMarksOf } from '../model/marks';
import { bySide, type Side } from '../model/pair';
import { isDropped, isRemainder, type CuePiece, type Piece, type Row } from '../model/row';
import {
  changeOf,
  focusOf,
  indexAfter,
  pieceAt,
  refuse,
  selectedRows,
  type EditorState,
  type EditResult,
  type PiecePosition,
} from './edit';
import { labels, refusals } from './messages';
import { gathered, indexIn, inTrackOrder } from './pieces';
import { alone, edited, inheriting, isEmpty, leftBehind, liveNeighbour, mended } from './rows';
import { withCell, withoutEmpty, type Cells } from './rows';

/** A cell with one more piece, in the order of speech where that is known, and else at the given end. */
function inserted(tracks: Tracks, cell: readonly Piece[], piece: Piece, atEnd: boolean): Piece[] {
  const comparable = (other: Piece): other is CuePiece =>
    piece.cue !== undefined && other.cue !== undefined && other.side === piece.side;
  const at = cell.every(comparable)
    ? cell.filter((other) => inTrackOrder(other, piece as CuePiece) < 0).length
    : Number(atEnd) * cell.length;
  return gathered(tracks, cell.toSpliced(at, 0, piece));
}

const without = (row: Row, pieces: readonly Piece[]): Cells =>
  bySide((side) => row.cells[side].filter((piece) => !pieces.includes(piece)));

/** A row that takes in the last of the row below ends as that did, unless it was a stray line that joins pass over. */
const endingAs = (below: Row, row: Row): Row =>
  jointOf(below) || isRemainder(below) ? withJoint(row, jointOf(below)) : row;

/** Moves a cue into its column's cell of another row. */
export function moveCueTo(state: EditorState, from: PiecePosition, to: number): EditResult {
  const { rows, tracks } = state.episode;
  const piece = pieceAt(rows, from);
  if (!piece || from.row === to) return refuse(refusals.noCue);
  if (isDropped(rows[to])) return refuse(refusals.dropped);
  const cell = inserted(tracks, rows[to].cells[from.side], piece, to < from.row);
  const target = mended(rows[to], withCell(rows[to].cells, from.side, cell), state.signature);
  const source = leftBehind(rows[from.row], without(rows[from.row], [piece]), state.signature);
  const isAbsorbed = isEmpty(source.cells) && to === liveNeighbour(rows, from.row, -1);
  const replacements = withoutEmpty(
    new Map([
      [to, isAbsorbed ? endingAs(rows[from.row], target) : target],
      [from.row, source],
    ]),
  );
  const focus = { row: indexAfter(replacements, to), side: from.side, piece: indexIn(cell, piece) };
  return changeOf(state, labels.move, replacements, focus);
}

/** Moves each selected cell of a column one row on: the mend for a passage that is off by one. */
function moveCells(state: EditorState, side: Side, step: 1 | -1): EditResult {
  const { rows, tracks } = state.episode;
  const live = selectedRows(state.selection).filter((index) => !isDropped(rows[index]));
  if (step < 0) live.reverse();
  const beyond = live.length ? liveNeighbour(rows, live.at(-1)!, step) : undefined;
  if (beyond === undefined) return refuse(refusals.noNeighbour);
  const moved = new Map<number, Row>();
  for (const [at, index] of [...live, beyond].entries()) {
    const arriving = at ? rows[live[at - 1]].cells[side] : [];
    const staying = index === beyond ? rows[index].cells[side] : [];
    const cell = gathered(tracks, step > 0 ? [...arriving, ...staying] : [...staying, ...arriving]);
    const remake = arriving.length ? mended : leftBehind;
    const isUnchanged = !arriving.length && cell.length === rows[index].cells[side].length;
    moved.set(
      index,
      isUnchanged ? rows[index] : remake(rows[index], withCell(rows[index].cells, side, cell), state.signature),
    );
  }
  const replacements = withoutEmpty(moved);
  const [anchor, row] = [live[1] ?? beyond, beyond].map((index) => indexAfter(replacements, index));
  return changeOf(state, labels.move, replacements, { row, anchor });
}

export function moveCue(state: EditorState, step: 1 | -1): EditResult {
  const { episode, selection, signature } = state;
  if (selection.row !== selection.anchor) return moveCells(state, selection.side, step);
  const from = focusOf(episode.rows, selection);
  const to = liveNeighbour(episode.rows, from.row, step);
  if (to !== undefined) return moveCueTo(state, from, to);
  const [row, piece] = [episode.rows[from.row], pieceAt(episode.rows, from)];
  if (!piece || isEmpty(without(row, [piece]))) return refuse(refusals.noNeighbour);
  const own = withMarksOf(row, { cells: alone(from.side, [piece]), state: edited(signature) });
  const both = [leftBehind(row, without(row, [piece]), signature), withJoint(own, undefined)];
  const replacements = new Map([[from.row, step > 0 ? both : both.reverse()]]);
  return changeOf(state, labels.move, replacements, { row: from.row + Math.max(0, step), piece: 0 });
}

/** Makes one pair of any cues. It stands where the first of its left column's cues stood. */
export function link(state: EditorState, places: readonly PiecePosition[]): EditResult {
  const { rows, tracks } = state.episode;
  const ordered = places.filter((place) => pieceAt(rows, place)).sort((a, b) => a.row - b.row || a.piece - b.piece);
  const column = (side: Side) => ordered.filter((place) => place.side === side);
  const pieces = bySide((side) => [...new Set(column(side).map((place) => pieceAt(rows, place)!))]);
  const pair: Row = { cells: bySide((side) => gathered(tracks, pieces[side])), state: edited(state.signature) };
  if (!pieces[0].length || !pieces[1].length) return refuse(refusals.bothSides);

  const left = new Map(
    ordered.map(({ row }) => [row, leftBehind(rows[row], without(rows[row], pieces.flat()), state.signature)]),
  );
  const gone = [...left.values()].filter((row) => isEmpty(row.cells));
  const replacements = new Map([...left].map(([index, row]) => [index, isEmpty(row.cells) ? [] : [row]]));
  const [home] = column(0);
  const rest = replacements.get(home.row)!;
  const after = home.piece > 0 ? rest.length : 0;
  // The pair is sung if its home is. The home's joint follows the end of its left cell.
  const placed = withMarksOf(rows[home.row], inheriting(pair, gone));
  const takesJoint = pieces[0].includes(rows[home.row].cells[0].at(-1)!);
  const others = takesJoint ? rest.map((row) => withJoint(row, undefined)) : rest;
  replacements.set(home.row, others.toSpliced(after, 0, takesJoint ? placed : withJoint(placed, undefined)));
  return changeOf(state, labels.link, replacements, { row: indexAfter(replacements, home.row) + after, piece: 0 });
}
