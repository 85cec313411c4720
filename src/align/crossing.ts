// Two languages may order a sentence's clauses differently, so that neither of its rows is a translation by itself.
import { dot, meaningFor, type Embedding } from '../meaning';
import { bySide, type Pair, type Side } from '../model/pair';
import { isHeld, isPaired, type Row } from '../model/row';
import { cellText } from '../model/text';
import type { Aligner, Texts } from './aligner';

/** Two rows cross if their sides are this much more alike together than apart, as a difference of cosines. */
const GAIN = 0.17;

const product = (a: Embedding, b: Embedding): number => dot(a, 0, b, 0);

/** A pair's embeddings, with the products that it needs for the row above and again for the row below. */
interface Embedded {
  readonly sides: Pair<Embedding>;
  readonly squares: Pair<number>;
  readonly within: number;
}

const embedded = (sides: Pair<Embedding>): Embedded => ({
  sides,
  squares: bySide((side) => product(sides[side], sides[side])),
  within: product(sides[0], sides[1]),
});

const weightOf = ({ squares }: Embedded): number => Math.sqrt(squares[0] * squares[1]);

function gainOfJoining(upper: Embedded, lower: Embedded): number {
  const magnitudeOfSum = (side: Side): number =>
    Math.sqrt(upper.squares[side] + 2 * product(upper.sides[side], lower.sides[side]) + lower.squares[side]);
  const within = upper.within + lower.within;
  const across = product(upper.sides[0], lower.sides[1]) + product(lower.sides[0], upper.sides[1]);
  const together = (within + across) / (magnitudeOfSum(0) * magnitudeOfSum(1) || 1);
  // A row counts for as much as it says, so a loosely translated "well" beside a long line is no crossing.
  return together - within / (weightOf(upper) + weightOf(lower));
}

/** Marks each row whose content lies partly in the next pair. Rows that a person holds stay as they are. */
export function markCrossings({ tracks, languages, known }: Texts, rows: Row[], aligner?: Aligner): Row[] {
  const meaning = meaningFor(languages, known);
  if (!meaning) return rows;
  const marked = [...rows];
  let upper: { index: number; pair: Embedded } | undefined;
  rows.forEach((row, index) => {
    if (!isPaired(row)) return;
    const pair = embedded(
      bySide((side) => {
        const cell = row.cells[side];
        const atHand = cell.length === 1 ? aligner?.embeddingOf?.(cell[0]) : undefined;
        return atHand ?? meaning.embed(cellText(tracks, cell), side);
      }),
    );
    if (upper && !isHeld(rows[upper.index]) && gainOfJoining(upper.pair, pair) > GAIN !== !!rows[upper.index].crosses) {
      const { crosses, ...plain } = rows[upper.index];
      marked[upper.index] = crosses ? plain : { ...plain, crosses: true };
    }
    upper = { index, pair };
  });
  return marked;
}
