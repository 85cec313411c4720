// A person's word on a joint holds for the rows that they saw. Where those have changed under it, it lapses.
import { jointOf } from '../model/marks';
import { SIDES, type Side } from '../model/pair';
import { isDropped, isRemainder, signerOf, type Marks, type Piece, type Row } from '../model/row';

/** A cell that a correction has emptied still counts, so that its sentence is seen to have lost a part. */
export const hasBothCells = ({ cells }: Row): boolean => cells[0].length > 0 && cells[1].length > 0;

/** Text that was trimmed or dropped out of a row. A row that was dropped whole remembers what it `was`. */
const isOffcut = (row: Row | undefined): boolean => row?.state.is === 'dropped' && !row.state.was && !hasBothCells(row);

const comesAfter = (a?: Piece, b?: Piece): boolean =>
  a?.cue !== undefined && b?.cue !== undefined && a.side === b.side && a.cue > b.cue;

/** The end of a row in a column that is out of its file's order, while the other column is not. */
export function movedEnd(rows: readonly Row[], index: number): Piece | undefined {
  const endOf = (at: number, side: Side): Piece | undefined => rows[at]?.cells[side].at(-1);
  const moved = SIDES.filter((side) =>
    [index - 1, index].some((at) => comesAfter(endOf(at, side), endOf(at + 1, side))),
  );
  return moved.length === 1 && hasBothCells(rows[index]) ? endOf(index, moved[0]) : undefined;
}

/** Whether the row, or the pair that followed it, has been taken apart since `time`. */
function isPartedSince(rows: readonly Row[], index: number, time: number): boolean {
  const lone = hasBothCells(rows[index]) ? [] : [rows[index]];
  for (let at = index + 1; rows[at] && !hasBothCells(rows[at]); at++) lone.push(rows[at]);
  const changed = lone.filter((row) => {
    const isVerdict = row.state.is === 'confirmed' || (isDropped(row) && !isOffcut(row));
    return !isVerdict && (signerOf(row)?.at ?? row.state.at ?? 0) >= time;
  });
  // Offcuts alone are trims, and a remainder keeps its place in the sentence.
  const isParted = !changed.every(isOffcut) && !changed.some(isRemainder);
  return isParted && SIDES.every((side) => changed.some(({ cells }) => cells[side].length));
}

/** A person's word on what follows a row. It lies on the row's end, which may since have been cut off. */
export function chosenJoint(rows: readonly Row[], index: number): Marks['joint'] {
  if (isOffcut(rows[index])) return undefined;
  let joint = jointOf(rows[index]);
  for (let at = index + 1; !joint && isOffcut(rows[at]); at++) joint = jointOf(rows[at]);
  if (!joint) return undefined;
  // A merge puts swapped rows in the order of column 0, so a joint in column 1 may now face another row.
  const end = rows[index].cells[1].at(-1);
  const isCarried = end?.joint === joint && movedEnd(rows, index) === end;
  return isCarried || (joint.is !== 'ends' && isPartedSince(rows, index, joint.at)) ? undefined : joint;
}
