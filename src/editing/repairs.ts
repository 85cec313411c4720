// Ways to mend a pair whose sides do not say the same: cut off what has no counterpart, or join the row that has it.
import type { Meaning } from '../meaning';
import type { Tracks } from '../model/episode';
import { bySide, SIDES, type Side } from '../model/pair';
import { isHeld, isPaired, REMAINDER, type Piece, type Row } from '../model/row';
import { cellText } from '../model/text';
import { cutsOf, pausesIn, type Cut } from './cuts';
import { alone, joined, withCell } from './rows';
import { cutCell } from './split';

/** Rows to stand in place of `count` rows from `at`, and the probability that their pair is a complete translation. */
export interface Repair {
  readonly at: number;
  readonly count: number;
  readonly rows: readonly Row[];
  readonly probability: number;
}

/** A pair that is less likely than this to be complete has its unmatched words marked, and is offered repairs. */
export const SUSPECT = 0.6;
/** A repair must make a pair this likely to be complete. */
const MENDED = 0.85;
/** A join must explain the neighbour too, and not merely bury a poor pair in a long one. */
const LEAST_JOIN_GAIN = 0.04;
/** In phrases. Each trim is judged whole, so trying all of a paragraph's would take seconds. */
const MOST_TRIMMED = 5;

const unpaired = (side: Side, cell: readonly Piece[]): Row => ({ cells: alone(side, cell), state: REMAINDER });

/** The row without either end of a cell, up to each of the nearest pauses. What is cut off stands as a row of its own. */
function trims(tracks: Tracks, { cells }: Row): Row[][] {
  return SIDES.flatMap((side) => {
    const cuts = cutsOf(tracks, cells[side], pausesIn).slice(1, -1);
    const partsAt = (cut: Cut) => cutCell(tracks, cells[side], cut);
    const keeping = (cell: Piece[]): Row => ({ cells: withCell(cells, side, cell), state: REMAINDER });
    const [early, late] = [cuts.slice(0, MOST_TRIMMED).map(partsAt), cuts.slice(-MOST_TRIMMED).map(partsAt)];
    return [
      ...early.map(([head, tail]) => [unpaired(side, head), keeping(tail)]),
      ...late.map(([head, tail]) => [keeping(head), unpaired(side, tail)]),
    ];
  });
}

/** The best join and the best trim, where they would mend the row. A join comes first, since it loses no text. */
export function findRepairs(tracks: Tracks, rows: readonly Row[], index: number, meaning: Meaning): Repair[] {
  const textsOf = ({ cells }: Row) => bySide((side) => cellText(tracks, cells[side]));
  const completeness = (row: Row) => meaning.judge(textsOf(row)).complete;
  const row = rows[index];
  if (!isPaired(row) || isHeld(row) || completeness(row) >= SUSPECT) return [];

  const joins = [index - 1, index].flatMap((at): Repair[] => {
    const parts = at < 0 ? [] : rows.slice(at, at + 2);
    if (parts.length < 2 || parts.some(isHeld)) return [];
    const whole = joined(tracks, parts, REMAINDER);
    const apart = parts.reduce((sum, part) => sum + meaning.similarity(textsOf(part)), 0) / 2;
    if (meaning.similarity(textsOf(whole)) < apart + LEAST_JOIN_GAIN) return [];
    return [{ at, count: 2, rows: [whole], probability: completeness(whole) }];
  });
  const cuts = trims(tracks, row).flatMap((parts): Repair[] => {
    const kept = parts.find(isPaired);
    return kept ? [{ at: index, count: 1, rows: parts, probability: completeness(kept) }] : [];
  });
  return [joins, cuts].flatMap((repairs) =>
    repairs
      .filter(({ probability }) => probability >= MENDED)
      .sort((a, b) => b.probability - a.probability)
      .slice(0, 1),
  );
}
