import { sigmoid } from '../../base/network';
import { bySide, SIDES } from '../../model/pair';
import { cuePiecesOf, isPaired, isHeld, type CuePiece, type Row } from '../../model/row';
import { STRICTEST } from '../../model/threshold';
import type { Pieces } from '../aligner';
import type { Choice } from '../lattice/search';
import { cellsOf, suggestion } from '../rows';

/** Mining's odds overstate, since it cannot see that a sentence says more than its partner. */
const CALIBRATION = { slope: 0.6, bias: -0.9 };

const calibrated = (probability: number): number =>
  sigmoid(CALIBRATION.slope * Math.log(probability / (1 - probability)) + CALIBRATION.bias);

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
    const state = suggestion(calibrated(probability), () => 'mined');
    for (const side of SIDES) for (const item of items[side]) replacements.set(free[side][item], []);
    replacements.set(free[0][items[0][0]], [{ cells: cellsOf(pieces, items), state }]);
  }
  return rows.flatMap((row) => replacements.get(row) ?? row);
}
