// Aligning again around a person's work. It takes the pieces of rows that are not held, never the cues of a time window.
import { bySide, SIDES } from '../model/pair';
import { isHeld, type CuePiece, type Row } from '../model/row';
import type { Aligner, Pieces } from './aligner';
import { inTextOrder, interleave, inTimeOrder, piecesIn, type Timed } from './order';
import { alignPieces } from './rows';

/** Without times, only the kept pairs say what lies opposite what: the free pieces between each two go together. */
function passagesBetween(kept: readonly Row[], free: Pieces): Pieces[] {
  const passages: Pieces[] = [];
  const next = [0, 0];
  let last: readonly CuePiece[] | undefined;
  for (const row of kept) {
    const marks = piecesIn([row]).map((cell) => cell[0]);
    if (row.state.is === 'dropped' || marks.some((mark, side) => !mark || (last && inTextOrder(mark, last[side]) < 0)))
      continue;
    const from = [...next];
    for (const side of SIDES) {
      while (next[side] < free[side].length && inTextOrder(free[side][next[side]], marks[side]) < 0) next[side]++;
    }
    passages.push(bySide((side) => free[side].slice(from[side], next[side])));
    last = marks;
  }
  return [...passages, bySide((side) => free[side].slice(next[side]))];
}

export function realignRows(rows: readonly Row[], aligner: Aligner, timed: Timed, isKept = isHeld): Row[] {
  const kept = rows.filter(isKept);
  const free = piecesIn(rows.filter((row) => !isKept(row)));
  const passages = (timed ? [free] : passagesBetween(kept, free)).filter(([a, b]) => a.length || b.length);
  const fresh = passages.flatMap((pieces) => alignPieces(pieces, aligner));
  return interleave(timed, kept, inTimeOrder(timed, fresh));
}
