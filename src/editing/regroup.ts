// Taking over rows that were grouped elsewhere: by the aligner, or in another episode.
import { isEqual } from '../base/equal';
import type { Message } from '../base/message';
import type { Change, Splice } from '../model/change';
import type { Episode } from '../model/episode';
import { cuePiecesOf, type Row } from '../model/row';
import { changeBy, focusOf, pieceAt, refuse, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';
import { sameCue } from './pieces';
import { edited } from './rows';

const keyOf = (row: Row): string => {
  const [first] = cuePiecesOf(row);
  return first ? `${first.side} ${first.cue} ${first.from}` : JSON.stringify(row);
};

/** Splices that turn one list of rows into another, and leave alone the rows that both hold. */
export function differences(before: readonly Row[], after: readonly Row[]): Splice[] {
  const indexByKey = new Map(before.map((row, index) => [keyOf(row), index]));
  const splices: Splice[] = [];
  let [at, from] = [0, 0];
  const meet = (old: number, index: number) => {
    if (old > at || index > from) splices.push({ at, before: before.slice(at, old), after: after.slice(from, index) });
    [at, from] = [old + 1, index + 1];
  };
  after.forEach((row, index) => {
    const old = indexByKey.get(keyOf(row)) ?? -1;
    if (old >= at && isEqual(before[old], row)) meet(old, index);
  });
  meet(before.length, after.length);
  return splices;
}

export type Regrouping = Pick<Episode, 'rows'> & Partial<Pick<Episode, 'clock' | 'pins'>>;

/** The change to a new grouping of the whole episode. The focus follows its cue. */
export function regroup(state: EditorState, label: Message, { rows, ...after }: Regrouping): EditResult {
  const { episode, selection } = state;
  const before = { ...(after.clock && { clock: episode.clock }), ...(after.pins && { pins: episode.pins ?? [] }) };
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

/** The indexes of the rows that a reading of the `count` rows from `at` would change. */
export const displacedBy = (rows: readonly Row[], at: number, count: number, reading: readonly Row[]): number[] =>
  notIn(reading, rows.slice(at, at + count)).map((row) => rows.indexOf(row, at));

/** Puts another reading in place of `count` rows. The rows that it changes are the annotator's choice; the rest stay. */
export function takeAlternative(state: EditorState, at: number, count: number, reading: readonly Row[]): Change {
  const before = state.episode.rows.slice(at, at + count);
  const after = reading.map(
    (row) => before.find(({ cells }) => isEqual(cells, row.cells)) ?? { ...row, state: edited(state.signature) },
  );
  const row = at + after.findIndex((each) => !before.includes(each));
  return changeBy(state, labels.reading, [{ at, before, after }], { row, piece: 0 });
}
