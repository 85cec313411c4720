// Verdicts on whole rows, which leave their cues where they are.
import type { Message } from '../base/message';
import { isFlagged, noteText, withNotesAdded, withoutNotes } from '../model/marks';
import { isDoubtful, isDropped, isPaired, REMAINDER, statusOf } from '../model/row';
import type { Decision, Row, Signature } from '../model/row';
import { changeOf, indexesFrom, refuse, replacing, selectedRows, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';
import { edited } from './rows';

function decided(row: Row, is: Decision['is'], signature: Signature): Row {
  const { disputed: _, ...state } = row.state;
  const was = state.is === is ? state.was : state;
  return { ...row, state: { is, ...signature, ...(was && { was }) } };
}

/** Takes back a verdict. Someone else's is overruled in the editor's name, so that it stays on record. */
function undecided(row: Row, signature: Signature): Row {
  const { by, was = isPaired(row) ? REMAINDER : edited(signature) } = row.state as Decision;
  if (by === signature.by) return { ...row, state: was };
  return { ...row, state: { ...(was.is === 'suggested' ? was : REMAINDER), handled: signature } };
}

function decideEach(
  state: EditorState,
  label: Message,
  indexes: readonly number[],
  decide: (row: Row) => Row | false,
  otherwise: Message,
): EditResult {
  const replacements = replacing(state.episode.rows, indexes, (row) => {
    const result = decide(row);
    return result && [result];
  });
  return replacements.size ? changeOf(state, label, replacements) : refuse(otherwise);
}

const isOpen = ({ state }: Row): boolean => state.is === 'suggested' || state.is === 'edited';

/** Confirming a disputed row settles it as a good pair, whoever dropped it. */
export function confirm(state: EditorState, indexes = selectedRows(state.selection)): EditResult {
  const settle = (row: Row) => (isOpen(row) || isDoubtful(row)) && decided(row, 'confirmed', state.signature);
  return decideEach(state, labels.confirm, indexes, settle, refusals.nothingToConfirm);
}

function confirmMany(state: EditorState, label: Message, last: number, wanted: (row: Row) => boolean): EditResult {
  const settle = (row: Row) => wanted(row) && decided(row, 'confirmed', state.signature);
  return decideEach(state, label, indexesFrom(0, last), settle, refusals.nothingToConfirm);
}

/** Disputes and rows that were called wrong are left for a look of their own. */
export const confirmUpToHere = (state: EditorState): EditResult =>
  confirmMany(
    state,
    labels.confirmUpToHere,
    Math.max(state.selection.row, state.selection.anchor),
    (row) => isOpen(row) && !row.state.disputed,
  );

export const confirmConfident = (state: EditorState): EditResult =>
  confirmMany(state, labels.confirmConfident, state.episode.rows.length - 1, (row) => statusOf(row) === 'confident');

export function unconfirm(state: EditorState): EditResult {
  const takeBack = (row: Row) => row.state.is === 'confirmed' && !row.state.disputed && undecided(row, state.signature);
  return decideEach(state, labels.unconfirm, selectedRows(state.selection), takeBack, refusals.notConfirmed);
}

export const allDropped = ({ episode, selection }: EditorState): boolean =>
  selectedRows(selection).every((index) => isDropped(episode.rows[index]));

export function drop(state: EditorState, indexes = selectedRows(state.selection)): EditResult {
  const turn = (row: Row) => !isDropped(row) && decided(row, 'dropped', state.signature);
  return decideEach(state, labels.drop, indexes, turn, refusals.dropped);
}

/** Drops the selected rows, or restores them when all are dropped. */
export function dropOrRestore(state: EditorState): EditResult {
  if (!allDropped(state)) return drop(state);
  const restore = (row: Row) => undecided(row, state.signature);
  return decideEach(state, labels.restore, selectedRows(state.selection), restore, refusals.dropped);
}

/** Calls the selected rows wrong. They count as doubtful, and stay out of exports until they are mended. */
export function doubt(state: EditorState, indexes = selectedRows(state.selection)): EditResult {
  const turn = (row: Row) => !isDropped(row) && decided(row, 'wrong', state.signature);
  return decideEach(state, labels.doubt, indexes, turn, refusals.dropped);
}

/** Flags the selected rows with a note, which may be empty; with none, takes the flags away. */
export function flag(state: EditorState, text?: string): EditResult {
  const { by, at } = state.signature;
  let count = 0;
  // A merge tells notes apart by their cue and signature, and two of these rows may share a cue.
  const notes = () => (text === undefined ? [] : [{ by, at: at + count++, text }]);
  const turn = (row: Row) =>
    (isFlagged(row) ? noteText(row) : undefined) !== text && withNotesAdded(withoutNotes(row), notes());
  return decideEach(state, labels.flag, selectedRows(state.selection), turn, refusals.unchanged);
}
