// Verdicts on whole rows, which leave their cues where they are.
import type { Message } from '../base/message';
import { isDoubtful, statusOf, type Decision, type Row, type Signature } from '../model/row';
import { changeOf, indexesFrom, refuse, replacing, selectedRows, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';
import { edited, isDropped } from './rows';

function decided(row: Row, is: Decision['is'], signature: Signature): Row {
  const was = row.state.is === is ? row.state.was : row.state;
  return { ...row, state: { is, ...signature, ...(was && { was }) } };
}

const undecided = (row: Row, signature: Signature): Row => ({
  ...row,
  state: (row.state.is !== 'suggested' && row.state.was) || edited(signature),
});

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

/** Confirming a disputed row settles it as it stands, dropped or not. */
export function confirm(state: EditorState, indexes = selectedRows(state.selection)): EditResult {
  const settle = (row: Row) =>
    (isOpen(row) || isDoubtful(row)) && decided(row, isDropped(row) ? 'dropped' : 'confirmed', state.signature);
  return decideEach(state, labels.confirm, indexes, settle, refusals.nothingToConfirm);
}

function confirmMany(state: EditorState, label: Message, last: number, wanted: (row: Row) => boolean): EditResult {
  const settle = (row: Row) => wanted(row) && decided(row, 'confirmed', state.signature);
  return decideEach(state, label, indexesFrom(0, last), settle, refusals.nothingToConfirm);
}

/** Disputes are left for a look of their own. */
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
  const takeBack = (row: Row) => row.state.is === 'confirmed' && undecided(row, state.signature);
  return decideEach(state, labels.unconfirm, selectedRows(state.selection), takeBack, refusals.notConfirmed);
}

export const allDropped = ({ episode, selection }: EditorState): boolean =>
  selectedRows(selection).every((index) => isDropped(episode.rows[index]));

/** Drops the selected rows, or restores them when all are dropped. */
export function dropOrRestore(state: EditorState): EditResult {
  const restoring = allDropped(state);
  const turn = (row: Row) =>
    restoring ? undecided(row, state.signature) : !isDropped(row) && decided(row, 'dropped', state.signature);
  const label = restoring ? labels.restore : labels.drop;
  return decideEach(state, label, selectedRows(state.selection), turn, refusals.dropped);
}

/** The reason on a row that a person, and not the aligner, found wrong. */
export const FOUND_WRONG = 'found-wrong';

/** Puts the selected rows among the doubtful ones, which keeps them out of exports until they are mended. */
export function doubt(state: EditorState): EditResult {
  const doubted = { is: 'suggested', confidence: 0, reason: FOUND_WRONG, handled: state.signature } as const;
  const turn = (row: Row) => !isDropped(row) && { ...row, state: doubted };
  return decideEach(state, labels.doubt, selectedRows(state.selection), turn, refusals.dropped);
}

/** Flags the selected rows with a note, which may be empty; with none, takes the flags away. */
export function flag(state: EditorState, text?: string): EditResult {
  const turn = ({ note, ...row }: Row) =>
    note?.text !== text && (text === undefined ? row : { ...row, note: { ...state.signature, text } });
  return decideEach(state, labels.flag, selectedRows(state.selection), turn, refusals.unchanged);
}
