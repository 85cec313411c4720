// Taking over rows that were grouped elsewhere: by the aligner, or in another episode.
import { sum } from '../base/collections';
import { isEqual } from '../base/equal';
import type { Message } from '../base/message';
import type { Alternative } from '../model/alternative';
import { differences, type Change, type Timing } from '../model/change';
import type { Episode } from '../model/episode';
import { withMarksOf } from '../model/marks';
import { cuePiecesOf, type CuePiece, type Piece, type Row } from '../model/row';
import { changeBy, focusOf, pieceAt, refuse, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';
import { inTrackOrder, sameCue } from './pieces';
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

/** The indexes of the rows that an alternative would change. */
export const displacedBy = (rows: readonly Row[], { at, count, rows: others }: Alternative): number[] =>
  notIn(others, rows.slice(at, at + count)).map((row) => rows.indexOf(row, at));

/** The ranges of a piece that `others` hold too. */
export function overlaps(piece: Piece, others: readonly CuePiece[]): CuePiece[] {
  if (piece.cue === undefined) return [];
  return others
    .filter((other) => sameCue(piece, other))
    .map(({ side, cue, from, to }) => ({ side, cue, from: Math.max(from, piece.from), to: Math.min(to, piece.to) }))
    .filter(({ from, to }) => from < to)
    .sort(inTrackOrder);
}

/** The text that changes rows from one grouping to another. Each row keeps what stays paired, or else its largest part. */
export function movedBetween(before: readonly Row[], after: readonly Row[]): CuePiece[] {
  const lengthOf = (pieces: readonly CuePiece[]): number => sum(pieces.map(({ from, to }) => to - from));
  const inCommon = (a: Row, b: Row): CuePiece[] => cuePiecesOf(a).flatMap((piece) => overlaps(piece, cuePiecesOf(b)));
  const parts = before.flatMap((old) => after.map((fresh) => ({ old, fresh, pieces: inCommon(old, fresh) })));
  const sidesOf = (pieces: readonly CuePiece[]): number => new Set(pieces.map(({ side }) => side)).size;
  parts.sort((a, b) => sidesOf(b.pieces) - sidesOf(a.pieces) || lengthOf(b.pieces) - lengthOf(a.pieces));
  const settled = new Set<Row>();
  const moved: CuePiece[] = [];
  for (const { old, fresh, pieces } of parts) {
    if (settled.has(old) || settled.has(fresh)) moved.push(...pieces);
    else settled.add(old).add(fresh);
  }
  return moved;
}

/** The rows that an alternative changes are the annotator's choice; the rest stay. */
export function takeAlternative(state: EditorState, { at, count, rows: alternative }: Alternative): Change {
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
