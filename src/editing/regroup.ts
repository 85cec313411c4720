// Taking over rows that were grouped elsewhere: by the aligner, or in another episode.
import { isEqual } from '../base/equal';
import type { Message } from '../base/message';
import { differences, type Change, type Timing } from '../model/change';
import type { Episode } from '../model/episode';
import { withMarksOf } from '../model/marks';
import { cuePiecesOf, type Row } from '../model/row';
import { changeBy, focusOf, pieceAt, refuse, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';
import { sameCue } from './pieces';
import { edited } from './rows';

export type Regrouping = Pick<Episode, 'rows'> & Timing;

/** The change to a new grouping of the whole episode. The focus follows its cue. */
export function regroup(state: EditorState, label: Message, { rows, ...after }: Regrouping): EditResult {
  const { episode, selection } = state;
  const before = {
    ...(after.clock && { clock: episode.clock }),
    ...(after.pins && { pins: episode.pins ?? [] }),
    ...(after.shifts && { shifts: episode.shifts ?? [] }),
  };
  const splices = differences(episode.rows, rows);
  if (!splices.length && isEqual(before, after)) return refuse(refusals.unchanged);
  const cue = pieceAt(episode.rows, focusOf(episode.rows, selection)) ?? cuePiecesOf(episode.rows[selection.row])[0];
  const row = cue ? rows.findIndex(({ cells }) => cells.some((cell) => cell.some((each) => sameCue(each, cue)))) : -1;
  const change = changeBy(state, label, splices, { row: row < 0 ? selection.row : row });
  return isEqual(before, after) ? change : { ...change, fields: { before, after } };
}

/** The rows of one grouping that another lacks. */
export const notIn = (others: readonly Row[], rows: readonly Row[]): Row[] =>
  rows.filter(({ cells }) => !others.some((other) => isEqual(other.cells, cells)));

/** The indexes of the rows that an alternative to the `count` rows from `at` would change. */
export const displacedBy = (rows: readonly Row[], at: number, count: number, alternative: readonly Row[]): number[] =>
  notIn(alternative, rows.slice(at, at + count)).map((row) => rows.indexOf(row, at));

/** Puts an alternative in place of `count` rows. The rows that it changes are the annotator's choice; the rest stay. */
export function takeAlternative(state: EditorState, at: number, count: number, alternative: readonly Row[]): Change {
  const before = state.episode.rows.slice(at, at + count);
  const [leaving, coming] = [notIn(alternative, before), notIn(before, alternative)];
  const after = alternative.map((row) => {
    if (!coming.includes(row)) return before.find(({ cells }) => isEqual(cells, row.cells))!;
    const chosen = { ...row, state: edited(state.signature) };
    // With as many rows as before, cues have only moved between them.
    return leaving.length === coming.length ? withMarksOf(leaving[coming.indexOf(row)], chosen) : chosen;
  });
  const row = at + after.findIndex((each) => !before.includes(each));
  return changeBy(state, labels.alternative, [{ at, before, after }], { row, piece: 0 });
}
