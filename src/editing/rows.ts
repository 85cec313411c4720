// How rows are remade: what happens to their doubt, their notes and their reviewers' translations.
import { isEqual } from '../base/equal';
import type { Tracks } from '../model/episode';
import { bySide, otherSide, type Side } from '../model/pair';
import {
  isDoubtful,
  isPaired,
  type CuePiece,
  type Piece,
  type Row,
  type RowState,
  type Signature,
  type Writing,
} from '../model/row';
import { cellText } from '../model/text';
import type { Replacements } from './edit';
import { gathered, inTrackOrder } from './pieces';

export type Cells = Row['cells'];

export const isDropped = (row: Row): boolean => row.state.is === 'dropped';

export const isEmpty = (cells: Cells): boolean => !cells[0].length && !cells[1].length;

export const edited = (signature: Signature): RowState => ({ is: 'edited', ...signature });

export const withCell = (cells: Cells, side: Side, cell: readonly Piece[]): Cells =>
  bySide((each) => (each === side ? cell : cells[each]));

export const alone = (side: Side, cell: readonly Piece[]): Cells => withCell([[], []], side, cell);

/** The nearest row in a direction that is not dropped. */
export function liveNeighbour(rows: readonly Row[], index: number, step: 1 | -1): number | undefined {
  let at = index + step;
  while (rows[at] && isDropped(rows[at])) at += step;
  return rows[at] && at;
}

export function joinedNote(writings: readonly (Writing | undefined)[]): Pick<Row, 'note'> {
  const present = writings.filter((writing) => writing !== undefined);
  const texts = new Set(present.map(({ text }) => text).filter(Boolean));
  return present.length ? { note: { by: present[0].by, at: present[0].at, text: [...texts].join(' / ') } } : {};
}

/** A reviewer's translation of text that has since changed would export as a wrong pair, so it becomes a note. */
export function remade({ note, equivalent, cells: old }: Row, cells: Cells, state: RowState): Row {
  const source = equivalent && otherSide(equivalent.side);
  const holds = source !== undefined && isEqual(old[source], cells[source]);
  return { cells, state, ...(holds ? { equivalent, ...joinedNote([note]) } : joinedNote([note, equivalent])) };
}

/** A row whose cues changed with no decision about it: its doubt stays as it was. */
export function disturbed(row: Row, cells: Cells, signature: Signature): Row {
  const { state } = row;
  if (!isDoubtful(row)) return remade(row, cells, isDropped(row) ? { ...state, ...signature } : edited(signature));
  return remade(row, cells, state.is === 'suggested' ? { ...state, handled: signature } : state);
}

/** The row, with what people wrote on rows that are going away. */
export const inheriting = (row: Row, gone: readonly Row[]): Row => ({
  ...row,
  ...joinedNote([row.note, ...gone.flatMap(({ note, equivalent }) => [note, equivalent])]),
});

/** Pairs are joined in the order of their rows. A cue with no counterpart goes where it is spoken. */
function joinedCell(tracks: Tracks, rows: readonly Row[], side: Side): Piece[] {
  const cell = rows.flatMap((row) => row.cells[side]);
  const isOneTrack = cell.every((piece): piece is CuePiece => piece.cue !== undefined && piece.side === side);
  return gathered(tracks, isOneTrack && !rows.every(isPaired) ? cell.toSorted(inTrackOrder) : cell);
}

export function joined(tracks: Tracks, rows: readonly Row[], state: RowState): Row {
  const cells = bySide((side) => joinedCell(tracks, rows, side));
  const first = rows.find((row) => row.equivalent)?.equivalent;
  if (!first) return inheriting({ cells, state }, rows);
  const fitting = (row: Row) => (row.equivalent?.side === first.side ? row.equivalent : undefined);
  const texts = rows.map((row) => fitting(row)?.text ?? cellText(tracks, row.cells[first.side]));
  const notes = rows.flatMap((row) => [row.note, fitting(row) ? undefined : row.equivalent]);
  return { cells, state, equivalent: { ...first, text: texts.filter(Boolean).join(' ') }, ...joinedNote(notes) };
}

/** Replacements by which rows that were left empty go, and their notes pass to the first row that stays. */
export function withoutEmpty(rows: ReadonlyMap<number, Row>): Replacements {
  const gone = [...rows.values()].filter((row) => isEmpty(row.cells));
  const heir = [...rows.values()].find((row) => !isEmpty(row.cells));
  return new Map(
    [...rows].map(([index, row]) => [index, isEmpty(row.cells) ? [] : [row === heir ? inheriting(row, gone) : row]]),
  );
}
