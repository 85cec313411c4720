import type { Tracks } from '../model/episode';
import { bySide, otherSide, type Pair } from '../model/pair';
import { isDropped, type Piece, type Row, type Signature } from '../model/row';
import { boundaryCuts, type Cut } from './cuts';
import { changeOf, focusOf, indexAfter, refuse, replacing, selectedRows } from './edit';
import type { EditorState, EditResult } from './edit';
import { labels, refusals } from './messages';
import { cutPiece } from './pieces';
import { alone, dropped, edited, handled, isEmpty, remade, withCell, type Cells } from './rows';

const present = (...pieces: (Piece | undefined)[]): Piece[] => pieces.filter((piece) => piece !== undefined);

export function cutCell(tracks: Tracks, cell: readonly Piece[], { piece, offset }: Cut): Pair<Piece[]> {
  const [head, tail] = cell[piece] ? cutPiece(tracks, cell[piece], offset) : [];
  return [present(...cell.slice(0, piece), head), present(tail, ...cell.slice(piece + 1))];
}

function halves(tracks: Tracks, row: Row, cuts: Pair<Cut>, signature: Signature): Row[] | undefined {
  const parts = bySide((side) => cutCell(tracks, row.cells[side], cuts[side]));
  const [upper, lower] = bySide((half): Cells => bySide((side) => parts[side][half]));
  if (isEmpty(upper) || isEmpty(lower)) return undefined;
  const state = isDropped(row) ? dropped(signature) : edited(signature);
  // An equivalent stays above, unless it translates a cell that goes below whole.
  if (row.equivalent && !upper[otherSide(row.equivalent.side)].length)
    return [{ cells: upper, state }, remade(row, lower, state)];
  return [remade(row, upper, state), { cells: lower, state }];
}

/** Splits the focused row at one place in each cell. */
export function splitAt(state: EditorState, cuts: Pair<Cut>): EditResult {
  const { row } = state.selection;
  const rows = halves(state.episode.tracks, state.episode.rows[row], cuts, state.signature);
  return rows ? changeOf(state, labels.split, new Map([[row, rows]]), { row, piece: 0 }) : refuse(refusals.noCut);
}

/** Splits the focused row at the cue boundary below the focus, or each row of a range at all its boundaries. */
export function split(state: EditorState): EditResult {
  const { episode, selection, signature } = state;
  if (selection.row === selection.anchor) {
    const cuts = boundaryCuts(episode, episode.rows[selection.row], focusOf(episode.rows, selection));
    return cuts ? splitAt(state, cuts) : refuse(refusals.noBoundary);
  }
  const apart = (whole: Row): Row[] | false => {
    const rows = [whole];
    for (let cuts; (cuts = boundaryCuts(episode, rows.at(-1)!, { side: selection.side, piece: 0 }));) {
      rows.push(...halves(episode.tracks, rows.pop()!, cuts, signature)!);
    }
    return rows.length > 1 && rows;
  };
  const indexes = selectedRows(selection);
  const replacements = replacing(episode.rows, indexes, apart);
  if (!replacements.size) return refuse(refusals.noBoundary);
  const row = indexAfter(replacements, indexes.at(-1)! + 1) - 1;
  return changeOf(state, labels.split, replacements, { anchor: indexes[0], row, piece: 0 });
}

const droppedRow = (cells: Cells, signature: Signature): Row => ({ cells, state: dropped(signature) });

/** Drops the focused cue alone, or in a range the focused column's cells. */
export function dropCue(state: EditorState): EditResult {
  const { episode, selection, signature } = state;
  const { side, piece } = focusOf(episode.rows, selection);
  const goes = (_: Piece, index: number) => selection.row !== selection.anchor || index === piece;
  let above = 0;
  const replacements = replacing(episode.rows, selectedRows(selection), (row, index) => {
    const cell = row.cells[side];
    if (isDropped(row) || !cell.length) return false;
    const kept = withCell(
      row.cells,
      side,
      cell.filter((each, at) => !goes(each, at)),
    );
    if (isEmpty(kept)) return [{ ...row, state: { is: 'dropped', ...signature, was: row.state } }];
    const both = [remade(row, kept, edited(signature)), droppedRow(alone(side, cell.filter(goes)), signature)];
    const spokenFirst = piece === 0 && kept[side].length > 0;
    if (spokenFirst && index === selection.row) above = 1;
    return spokenFirst ? both.reverse() : both;
  });
  if (!replacements.size) return refuse(refusals.noCue);
  return changeOf(state, labels.dropCue, replacements, { row: indexAfter(replacements, selection.row) + above });
}

/** Takes a range of the focused cue's text out, into a dropped row of its own. */
export function trim(state: EditorState, from: number, to: number): EditResult {
  const { rows, tracks } = state.episode;
  const { row: index, side, piece } = focusOf(rows, state.selection);
  const row = rows[index];
  if (!row.cells[side].length) return refuse(refusals.noCue);
  const [rest, after] = cutPiece(tracks, row.cells[side][piece], to);
  const [before, cut] = rest ? cutPiece(tracks, rest, from) : [];
  if (!cut || !(before || after)) return refuse(refusals.noCut);
  const kept = withCell(row.cells, side, row.cells[side].toSpliced(piece, 1, ...present(before, after)));
  const both = [remade(row, kept, handled(row, state.signature)), droppedRow(alone(side, [cut]), state.signature)];
  return changeOf(state, labels.trim, new Map([[index, both]]), { row: index });
}
