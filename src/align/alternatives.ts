// The ways to group one row's cues, each with the share of the likely alignments that it has.
import { sum } from '../base/collections';
import { pooled, type Alternative, type Alternatives } from '../model/alternative';
import { cuePiecesOf, isDoubtful, isHeld, type Row } from '../model/row';
import type { Aligner } from './aligner';
import { likeliest } from './lattice/search';
import { inTimeOrder, piecesIn, type Timed } from './order';
import { cellsOf, suggestion } from './rows';

/** Rows looked at on either side. */
const REACH = 3;
const SEARCHED = 32;

/** The last row, going one way, that might change too: through the doubtful ones, and one more. */
function limit(rows: readonly Row[], from: number, step: number): number {
  let at = from;
  while (Math.abs(at - from) < REACH && rows[at + step] && !isHeld(rows[at + step])) {
    at += step;
    if (!isDoubtful(rows[at])) break;
  }
  return at;
}

const sharePiece = (a: Row, b: Row): boolean => cuePiecesOf(a).some((piece) => cuePiecesOf(b).includes(piece));

/** The rows of two groupings that shared pieces link to `start`. What differs elsewhere is another doubt's matter. */
function linkedTo(start: Row, rows: readonly Row[]): Set<Row> {
  const linked = new Set([start]);
  for (const row of linked) for (const other of rows) if (sharePiece(row, other)) linked.add(other);
  return linked;
}

export function alternativesAround(rows: readonly Row[], index: number, aligner: Aligner, timed: Timed): Alternatives {
  const first = limit(rows, index, -1);
  const around = rows.slice(first, limit(rows, index, 1) + 1);
  const pieces = piecesIn(around);
  const { lattice, scores } = aligner.weigh(pieces);
  const found: Alternative[] = [];
  for (const { groups, probability } of likeliest(lattice, scores, SEARCHED)) {
    const state = suggestion(probability, () => 'weak');
    const regrouped = groups.map((group): Row => ({ cells: cellsOf(pieces, group), state }));
    const linked = linkedTo(rows[index], [...around, ...regrouped]);
    const isLinked = (row: Row): boolean => linked.has(row);
    const [from, to] = [around.findIndex(isLinked), around.findLastIndex(isLinked) + 1];
    const between = around.slice(from, to).filter((row) => !isLinked(row));
    const own = inTimeOrder(timed, [...regrouped.filter(isLinked), ...between]);
    found.push({ at: first + from, count: to - from, rows: own, probability });
  }
  const isPresent = (each: Alternative): boolean => each.count === 1 && each.rows.length === 1;
  return {
    present: sum(found.filter(isPresent).map(({ probability }) => probability)),
    others: pooled(found.filter((each) => !isPresent(each))),
  };
}
