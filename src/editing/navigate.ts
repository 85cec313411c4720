// Which rows are shown, and where the focus goes among them.
import { applyPatch, selectRow, type Selection } from '../model/change';
import { cueIdsOf } from '../model/cue-ids';
import type { Episode } from '../model/episode';
import { isFlagged } from '../model/marks';
import { cuePiecesOf, isDoubtful, isDropped, isPaired, piecesOf, type Piece, type Row } from '../model/row';
import { focusOf, pieceAt, type EditorState, type EditResult, type PiecePosition } from './edit';

export const FILTERS = {
  all: () => true,
  doubtful: isDoubtful,
  unpaired: (row: Row) => !isPaired(row) && !isDropped(row),
  dropped: isDropped,
  flagged: isFlagged,
} satisfies Record<string, (row: Row) => boolean>;

export type RowFilter = keyof typeof FILTERS;

/** The rows that pass a filter, their neighbours, and the selection: no command acts on a row that is hidden. */
export function shownRows(rows: readonly Row[], filter: RowFilter, { row, anchor }: Selection): number[] {
  const passes = (index: number) => index in rows && FILTERS[filter](rows[index]);
  const [first, last] = [Math.min(row, anchor), Math.max(row, anchor)];
  const shown: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    if (passes(index) || passes(index - 1) || passes(index + 1) || (index >= first && index <= last)) shown.push(index);
  }
  return shown;
}

/** The next row that is wanted, going round the episode's end. */
export function nextRow(
  rows: readonly Row[],
  from: number,
  step: 1 | -1,
  wanted: (row: Row) => boolean,
): number | undefined {
  for (let distance = 1; distance <= rows.length; distance++) {
    const index = (from + step * distance + rows.length) % rows.length;
    if (wanted(rows[index])) return index;
  }
  return undefined;
}

/** Some rows up or down among those shown, stopping at the ends. */
export function stepRows(rows: readonly Row[], filter: RowFilter, selection: Selection, distance: number): Selection {
  const within = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));
  if (filter === 'all') return selectRow(within(selection.row + distance, rows.length), selection.side);
  const shown = shownRows(rows, filter, selection);
  return selectRow(shown[within(shown.indexOf(selection.row) + distance, shown.length)], selection.side);
}

/** One cue up or down the focused column. */
export function stepCue(rows: readonly Row[], filter: RowFilter, selection: Selection, step: 1 | -1): Selection {
  const { row, side, piece } = focusOf(rows, selection);
  if (rows[row].cells[side][piece + step]) return { row, anchor: row, side, piece: piece + step };
  const next = stepRows(rows, filter, selection, step);
  if (next.row === row) return { ...next, piece };
  return step > 0 ? next : { ...next, piece: Math.max(0, rows[next.row].cells[side].length - 1) };
}

/** Where triage goes from a selection: to the next row of the kind being worked through, or failing one, one row down. */
export function onward(rows: readonly Row[], filter: RowFilter, { row, anchor, side }: Selection): Selection {
  const last = Math.max(row, anchor);
  const next = nextRow(rows, last, 1, FILTERS[filter === 'all' ? 'doubtful' : filter]);
  return selectRow(next ?? Math.min(last + 1, rows.length - 1), side);
}

/** The same change, after which the focus has moved on. */
export function thenOnward({ episode }: EditorState, filter: RowFilter, outcome: EditResult): EditResult {
  if ('refused' in outcome) return outcome;
  const after = onward(applyPatch(episode, outcome).rows, filter, outcome.selection.after);
  return { ...outcome, selection: { ...outcome.selection, after } };
}

/** Where a place is in a later state of its episode: at the same cue or, for an empty cell, opposite the same cue. */
export function followPlace(before: Episode, place: PiecePosition, after: Episode): PiecePosition | undefined {
  const own = pieceAt(before.rows, focusOf(before.rows, place));
  const anchor = own?.cue === undefined ? cuePiecesOf(before.rows[place.row]).at(0) : own;
  if (!anchor) return undefined;
  const cue = cueIdsOf(after)[anchor.side].indexOf(cueIdsOf(before)[anchor.side][anchor.cue]);
  const isAnchor = (piece: Piece): boolean =>
    piece.cue === cue && piece.side === anchor.side && piece.from <= anchor.from && anchor.from < piece.to;
  const row = after.rows.findIndex((each) => piecesOf(each).some(isAnchor));
  if (row < 0) return undefined;
  const cell = after.rows[row].cells[place.side];
  const piece = anchor === own ? cell.findIndex(isAnchor) : cell.findIndex((each) => each.cue === undefined);
  return piece >= 0 || !cell.length ? { row, side: place.side, piece: Math.max(0, piece) } : undefined;
}
