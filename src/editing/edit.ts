// An edit is a pure function from what the annotator sees to a change. It names only the rows that it replaces,
// so the others keep their identity and cost nothing to draw or to keep in the history.
import type { Message } from '../base/message';
import { selectRow, type Change, type Selection, type Splice } from '../model/change';
import type { Episode } from '../model/episode';
import type { Piece, Row, Signature } from '../model/row';

export interface EditorState {
  readonly episode: Episode;
  readonly selection: Selection;
  readonly signature: Signature;
}

/** For an episode that is not open. */
export const stateOf = (episode: Episode, signature: Signature): EditorState => ({
  episode,
  signature,
  selection: selectRow(0),
});

export interface Refusal {
  readonly refused: Message;
}

export type EditResult = Change | Refusal;

export const refuse = (refused: Message): Refusal => ({ refused });

/** What stands in place of each changed row, by its index. */
export type Replacements = Map<number, readonly Row[]>;

export function splicesOf(rows: readonly Row[], replacements: Replacements): Splice[] {
  const splices: { at: number; before: Row[]; after: Row[] }[] = [];
  for (const at of [...replacements.keys()].sort((a, b) => a - b)) {
    const last = splices.at(-1);
    if (!last || last.at + last.before.length < at) splices.push({ at, before: [], after: [] });
    splices.at(-1)!.before.push(rows[at]);
    splices.at(-1)!.after.push(...replacements.get(at)!);
  }
  return splices;
}

/** Where the first of the rows that stand in place of row `index` comes to lie. */
export function indexAfter(replacements: Replacements, index: number): number {
  let moved = index;
  for (const [at, rows] of replacements) if (at < index) moved += rows.length - 1;
  return moved;
}

/** The change that makes the splices. The selection stays as it is, but for what `focus` says. */
export function changeBy(
  { episode, selection, signature }: EditorState,
  label: Message,
  splices: readonly Splice[],
  focus: Partial<Selection> = {},
): Change {
  const count = splices.reduce((sum, { before, after }) => sum + after.length - before.length, episode.rows.length);
  const within = (index: number) => Math.max(0, Math.min(index, count - 1));
  const row = within(focus.row ?? selection.row);
  const anchor = within(focus.anchor ?? focus.row ?? selection.anchor);
  return {
    label,
    splices,
    signature,
    selection: { before: selection, after: { ...selection, ...focus, row, anchor } },
  };
}

export const changeOf = (
  state: EditorState,
  label: Message,
  replacements: Replacements,
  focus?: Partial<Selection>,
): Change => changeBy(state, label, splicesOf(state.episode.rows, replacements), focus);

/** Replaces each of the rows for which `replace` gives something. */
export function replacing(
  rows: readonly Row[],
  indexes: Iterable<number>,
  replace: (row: Row, index: number) => readonly Row[] | false | undefined,
): Replacements {
  const replacements: Replacements = new Map();
  for (const index of indexes) {
    const replacement = replace(rows[index], index);
    if (replacement) replacements.set(index, replacement);
  }
  return replacements;
}

export const indexesFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

export const selectedRows = ({ row, anchor }: Selection): number[] =>
  indexesFrom(Math.min(row, anchor), Math.max(row, anchor));

/** One piece of one cell. */
export type PiecePosition = Pick<Selection, 'row' | 'side' | 'piece'>;

/** The selection's place, drawn back into a cell that has become shorter. */
export const focusOf = (rows: readonly Row[], { row, side, piece }: PiecePosition): PiecePosition => ({
  row,
  side,
  piece: Math.max(0, Math.min(piece, rows[row].cells[side].length - 1)),
});

export const pieceAt = (rows: readonly Row[], { row, side, piece }: PiecePosition): Piece | undefined =>
  rows[row]?.cells[side][piece];
