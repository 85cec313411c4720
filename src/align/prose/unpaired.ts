import { bySide } from '../../model/pair';
import { cuePiecesOf, isPaired, isHeld, type CuePiece, type Row } from '../../model/row';
import { STRICTEST } from '../../model/threshold';
import type { Pieces } from '../aligner';
import type { Choice } from '../lattice/search';
import { cellsOf, suggestion } from '../rows';

/** A pair found out of order has no neighbours to vouch for it, so a person must look at it. */
const MOST_TRUST = 0.85;

/** A sentence of a loosely related text, most of which have no translation: it asks for no attention, at any threshold. */
export const untranslatedRow = (piece: CuePiece): Row => ({
  cells: bySide((side) => (side === piece.side ? [piece] : [])),
  state: { is: 'suggested', confidence: STRICTEST },
});

/** Pairs those untouched, unpaired rows that `find` picks. A new pair takes the place of its row of side 0. */
export function withMined(rows: readonly Row[], find: (pieces: Pieces) => readonly Choice[]): Row[] {
  const free = bySide((side) =>
    rows
      .filter((row) => !isPaired(row) && !isHeld(row) && row.cells[side].length === 1)
      .sort((a, b) => cuePiecesOf(a)[0].cue - cuePiecesOf(b)[0].cue),
  );
  const pieces = bySide((side) => free[side].flatMap(cuePiecesOf));
  const replacements = new Map<Row, Row[]>();
  for (const { items, probability } of find(pieces)) {
    const state = suggestion(probability * MOST_TRUST, () => 'mined');
    replacements.set(free[0][items[0][0]], [{ cells: cellsOf(pieces, items), state }]);
    replacements.set(free[1][items[1][0]], []);
  }
  return rows.flatMap((row) => replacements.get(row) ?? row);
}
