import { languageOf } from '../languages';
import { bySide, otherSide, SIDES } from '../model/pair';
import { isDropped, type Row, type RowState } from '../model/row';
import { cellText } from '../model/text';
import { changeOf, indexAfter, refuse, replacing, selectedRows, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';
import { alone, edited, joined, liveNeighbour, refilled, remade, withCell, withoutEmpty } from './rows';

/** The selected rows, or the focused row and its neighbour. Dropped rows are passed over. */
function partners({ episode: { rows }, selection }: EditorState, step: 1 | -1): number[] {
  const neighbour = liveNeighbour(rows, selection.row, step);
  const lone = selection.row === selection.anchor && neighbour !== undefined;
  const indexes = lone ? [selection.row, neighbour].sort((a, b) => a - b) : selectedRows(selection);
  return indexes.filter((index) => !isDropped(rows[index]));
}

function tooFew({ episode, selection }: EditorState): EditResult {
  return refuse(isDropped(episode.rows[selection.row]) ? refusals.dropped : refusals.noNeighbour);
}

export function merge(state: EditorState, step: 1 | -1 = 1): EditResult {
  const { rows, tracks } = state.episode;
  const indexes = partners(state, step);
  if (indexes.length < 2) return tooFew(state);
  const parts = indexes.map((index) => rows[index]);
  const merged = joined(tracks, parts, edited(state.signature));
  const replacements = replacing(rows, indexes, (_, index) => (index === indexes[0] ? [merged] : []));
  // The focus rests just before the seam, where a split would undo the merge.
  const piece = Math.max(0, parts[0].cells[state.selection.side].length - 1);
  return changeOf(state, labels.merge, replacements, { row: indexes[0], piece });
}

/** Swaps the focused cell with the one below. In a longer range the last cell comes to the top. */
export function swapCells(state: EditorState): EditResult {
  const { rows } = state.episode;
  const { side } = state.selection;
  const indexes = partners(state, 1);
  if (indexes.length < 2) return tooFew(state);
  if (indexes.every((index) => !rows[index].cells[side].length)) return refuse(refusals.noCue);
  const swapped = indexes.map((index, at) => {
    const cells = withCell(rows[index].cells, side, rows[indexes.at(at - 1)!].cells[side]);
    return refilled(rows[index], cells, edited(state.signature));
  });
  return changeOf(state, labels.swap, withoutEmpty(new Map(indexes.map((index, at) => [index, swapped[at]]))));
}

/** The reason on a row whose sides were swapped into the wrong columns. */
const WRONG_COLUMN = 'wrong-column';

function stateAfterSwap({ episode: { tracks, languages }, signature }: EditorState, cells: Row['cells']): RowState {
  const isMisfiled = SIDES.some((side) => languageOf(languages[side]).isStray(cellText(tracks, cells[side])));
  return isMisfiled ? { is: 'suggested', confidence: 0, reason: WRONG_COLUMN, handled: signature } : edited(signature);
}

export function swapSides(state: EditorState): EditResult {
  const replacements = replacing(state.episode.rows, selectedRows(state.selection), (row) => {
    const cells = bySide((side) => row.cells[otherSide(side)]);
    const equivalent = row.equivalent && { equivalent: { ...row.equivalent, side: otherSide(row.equivalent.side) } };
    return !isDropped(row) && [{ ...row, ...equivalent, cells, state: stateAfterSwap(state, cells) }];
  });
  return replacements.size ? changeOf(state, labels.swapSides, replacements) : refuse(refusals.dropped);
}

/** Parts each selected pair into two unpaired rows. */
export function unlink(state: EditorState): EditResult {
  const decision = edited(state.signature);
  const replacements = replacing(state.episode.rows, selectedRows(state.selection), (row) => {
    const [left, right] = SIDES.map((side) => alone(side, row.cells[side]));
    const hasBothSides = row.cells.every((cell) => cell.length);
    return hasBothSides && !isDropped(row) && [remade(row, left, decision), { cells: right, state: decision }];
  });
  if (!replacements.size) return refuse(refusals.noPair);
  const { row, side } = state.selection;
  return changeOf(state, labels.unlink, replacements, {
    row: indexAfter(replacements, row) + (replacements.has(row) ? side : 0),
  });
}
