// An equivalent translates the cell opposite its own. It holds in any row that has that cell, whoever has judged it.
import { isEqual } from '../base/equal';
import { Coverage } from '../model/coverage';
import { unmarked } from '../model/marks';
import { bySide, otherSide, type Side } from '../model/pair';
import type { Row } from '../model/row';

/** The cues that an equivalent on `side` rests on: those that it translates or, if that text was typed, its own. */
export function anchorOf({ cells }: Row, side: Side): Row['cells'] {
  const cues = bySide((column) => cells[column].filter((piece) => piece.cue !== undefined).map(unmarked));
  const source = cues[otherSide(side)].length ? otherSide(side) : side;
  return bySide((column) => (column === source ? cues[column] : []));
}

export const fitsEquivalent = (row: Row, item: Row): boolean =>
  isEqual(anchorOf(row, item.equivalent!.side), anchorOf(item, item.equivalent!.side));

/** The equivalents among an episode's `others` that lie on this row, and translate another grouping of its cues. */
export function lapsedEquivalents(others: readonly Row[], row: Row): NonNullable<Row['equivalent']>[] {
  const items = new Coverage(others.filter(({ equivalent }) => equivalent)).overlapping(row);
  return items.filter((item) => !fitsEquivalent(row, item)).map(({ equivalent }) => equivalent!);
}
