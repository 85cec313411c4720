// The runner-up groupings of the rows around one, for the editor to offer.
import { isEqual } from '../base/equal';
import { isDoubtful, isHeld, type Row } from '../model/row';
import type { Aligner } from './aligner';
import { likeliest } from './lattice/search';
import { inTimeOrder, piecesIn, type Timed } from './order';
import { cellsOf, suggestion } from './rows';

/** Each alternative replaces the `count` rows from `at`. */
export interface Alternatives {
  readonly at: number;
  readonly count: number;
  readonly alternatives: readonly { readonly rows: readonly Row[]; readonly probability: number }[];
}

/** Rows looked at on either side. */
const REACH = 3;
const SEARCHED = 16;
const OFFERED = 3;
const FAR_FETCHED = 0.001;

/** The last row, going one way, that might change too: through the doubtful ones, and one more. */
function limit(rows: readonly Row[], from: number, step: number): number {
  let at = from;
  while (Math.abs(at - from) < REACH && rows[at + step] && !isHeld(rows[at + step])) {
    at += step;
    if (!isDoubtful(rows[at])) break;
  }
  return at;
}

const hasRow = (rows: readonly Row[], { cells }: Row): boolean => rows.some((row) => isEqual(row.cells, cells));

export function alternativesAround(rows: readonly Row[], index: number, aligner: Aligner, timed: Timed): Alternatives {
  const first = limit(rows, index, -1);
  const around = rows.slice(first, limit(rows, index, 1) + 1);
  const pieces = piecesIn(around);
  const { lattice, scores } = aligner.weigh(pieces);
  const others = likeliest(lattice, scores, SEARCHED)
    .map(({ groups, probability }) => {
      const state = suggestion(probability, () => 'weak');
      return {
        rows: inTimeOrder(
          timed,
          groups.map((group) => ({ cells: cellsOf(pieces, group), state })),
        ),
        probability,
      };
    })
    .filter((other) => other.probability > FAR_FETCHED && !hasRow(other.rows, rows[index]))
    .slice(0, OFFERED);
  if (!others.length) return { at: index, count: 1, alternatives: [] };

  const changes = (row: Row) => others.some((other) => !hasRow(other.rows, row));
  const [from, to] = [around.findIndex(changes), around.findLastIndex(changes) + 1];
  const unchanged = around.toSpliced(from, to - from);
  const alternatives = others.map((other) => ({
    ...other,
    rows: other.rows.filter((row) => !hasRow(unchanged, row)),
  }));
  return { at: first + from, count: to - from, alternatives };
}
