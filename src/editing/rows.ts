// How rows are remade: what happens to their verdicts, their doubt and their reviewers' translations.
import { isEqual } from '../base/equal';
import type { Tracks } from '../model/episode';
import { withMarksOf, withNotesAdded } from '../model/marks';
import { bySide, otherSide, type Side } from '../model/pair';
import { isChecked, isDoubtful, isDropped, isPaired, REMAINDER } from '../model/row';
import type { CuePiece, Piece, Row, RowState, Signature } from '../model/row';
import { cellText } from '../model/text';
import type { Replacements } from './edit';
import { gathered, inTrackOrder } from './pieces';

export type Cells = Row['cells'];

export const isEmpty = (cells: Cells): boolean => !cells[0].length && !cells[1].length;

export const edited = (signature: Signature): RowState => ({ is: 'edited', ...signature });

export const dropped = (signature: Signature): RowState => ({ is: 'dropped', ...signature });

export const withCell = (cells: Cells, side: Side, cell: readonly Piece[]): Cells =>
  bySide((each) => (each === side ? cell : cells[each]));

export const alone = (side: Side, cell: readonly Piece[]): Cells => withCell([[], []], side, cell);

/** The nearest row in a direction that is not dropped. */
export function liveNeighbour(rows: readonly Row[], index: number, step: 1 | -1): number | undefined {
  let at = index + step;
  while (rows[at] && isDropped(rows[at])) at += step;
  return rows[at] && at;
}

/**
 * A reviewer's translation of text that has since changed would export as a wrong pair, so it becomes a note. A row
 * with no cues left keeps it for `inheriting`.
 */
export function remade({ equivalent, cells: old }: Row, cells: Cells, state: RowState): Row {
  if (!equivalent) return { cells, state };
  const source = otherSide(equivalent.side);
  const holds = isEmpty(cells) || isEqual(old[source], cells[source]);
  return holds ? { cells, state, equivalent } : withNotesAdded({ cells, state }, [equivalent]);
}

/** A row that cues have come to or gone from. */
export const refilled = (row: Row, cells: Cells, state: RowState): Row => withMarksOf(row, remade(row, cells, state));

/** The state of a row that a person has changed without judging it: as sure, or as doubtful, as it was. */
export function handled(row: Row, signature: Signature): RowState {
  if (isDropped(row)) return dropped(signature);
  if (isChecked(row)) return edited(signature);
  return { ...(row.state.is === 'suggested' && !row.state.disputed ? row.state : REMAINDER), handled: signature };
}

/** A row that a person has mended by giving it a cue. One mend does not end a doubt. */
export const mended = (row: Row, cells: Cells, signature: Signature): Row =>
  refilled(row, cells, isDropped(row) || isDoubtful(row) ? handled(row, signature) : edited(signature));

/** What stays of a row when cues are taken for another. Nobody has judged it, so it is doubtful and free to re-align. */
export function leftBehind(row: Row, cells: Cells, signature: Signature): Row {
  if (isDropped(row)) return refilled(row, cells, dropped(signature));
  const wasHandled = row.state.is === 'suggested' && row.state.handled;
  return refilled(row, cells, wasHandled ? { ...REMAINDER, handled: signature } : REMAINDER);
}

/** The row, with the reviewers' translations of rows that are going away as notes. */
export const inheriting = (row: Row, gone: readonly Row[]): Row =>
  withNotesAdded(
    row,
    gone.flatMap(({ equivalent }) => equivalent ?? []),
  );

/** Pairs are joined in the order of their rows. A cue with no counterpart goes where it is spoken. */
function joinedCell(tracks: Tracks, rows: readonly Row[], side: Side): Piece[] {
  const cell = rows.flatMap((row) => row.cells[side]);
  const isOneTrack = cell.every((piece): piece is CuePiece => piece.cue !== undefined && piece.side === side);
  return gathered(tracks, isOneTrack && !rows.every(isPaired) ? cell.toSorted(inTrackOrder) : cell);
}

export function joined(tracks: Tracks, rows: readonly Row[], state: RowState): Row {
  const cells = bySide((side) => joinedCell(tracks, rows, side));
  const first = rows.find((row) => row.equivalent)?.equivalent;
  if (!first) return { cells, state };
  const fitting = (row: Row) => (row.equivalent?.side === first.side ? row.equivalent : undefined);
  const texts = rows.map((row) => fitting(row)?.text ?? cellText(tracks, row.cells[first.side]));
  const equivalent = { ...first, text: texts.filter(Boolean).join(' ') };
  return inheriting(
    { cells, state, equivalent },
    rows.filter((row) => !fitting(row)),
  );
}

/** Replacements by which rows that were left empty go, and their equivalents pass to the first row that stays. */
export function withoutEmpty(rows: ReadonlyMap<number, Row>): Replacements {
  const gone = [...rows.values()].filter((row) => isEmpty(row.cells));
  const heir = [...rows.values()].find((row) => !isEmpty(row.cells));
  return new Map(
    [...rows].map(([index, row]) => [index, isEmpty(row.cells) ? [] : [row === heir ? inheriting(row, gone) : row]]),
  );
}
