// Where rows stand: by time on side 0's clock and, where times are equal or absent, in the order of their text.
import type { Episode } from '../model/episode';
import { bySide, SIDES, type Pair } from '../model/pair';
import { cuePiecesOf, type CuePiece, type Row } from '../model/row';
import { rowSpan } from '../model/text';
import type { Pieces } from './aligner';

/** Absent where the times are of no use. */
export type Timed = Pick<Episode, 'tracks' | 'clock'> | undefined;

export const inTextOrder = (a: CuePiece, b: CuePiece): number => a.cue - b.cue || a.from - b.from;

export function piecesIn(rows: readonly Row[]): Pieces {
  const pieces = rows.flatMap(cuePiecesOf).sort(inTextOrder);
  return bySide((side) => pieces.filter((piece) => piece.side === side));
}

interface Placed {
  readonly row: Row;
  readonly start?: number;
  readonly pieces: Pair<readonly CuePiece[]>;
}

const placed = (timed: Timed, row: Row): Placed => ({
  row,
  start: timed && rowSpan(timed, row)?.start,
  pieces: piecesIn([row]),
});

/** Zero where nothing tells which comes first. */
function compare(a: Placed, b: Placed): number {
  if (a.start !== undefined && b.start !== undefined && a.start !== b.start) return a.start - b.start;
  const side = SIDES.find((each) => a.pieces[each].length && b.pieces[each].length);
  return side === undefined ? 0 : inTextOrder(a.pieces[side][0], b.pieces[side][0]);
}

export function inTimeOrder(timed: Timed, rows: Row[]): Row[] {
  if (!timed) return rows;
  const starts = rows.map((row) => ({ row, start: rowSpan(timed, row)?.start ?? 0 }));
  return starts.sort((a, b) => a.start - b.start).map(({ row }) => row);
}

/** Puts kept rows among fresh ones. Each list keeps its own order. */
export function interleave(timed: Timed, kept: readonly Row[], fresh: readonly Row[]): Row[] {
  const waiting = fresh.map((row) => placed(timed, row));
  const rows: Row[] = [];
  let next = 0;
  for (const row of kept) {
    const own = placed(timed, row);
    for (let ahead = next; ahead < waiting.length && own.pieces.some((cell) => cell.length); ahead++) {
      const order = compare(waiting[ahead], own);
      if (order > 0) break;
      if (order < 0) while (next <= ahead) rows.push(fresh[next++]);
    }
    rows.push(row);
  }
  return rows.concat(fresh.slice(next));
}
