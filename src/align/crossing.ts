// Two languages may order a sentence's clauses differently, so that neither of its rows is a translation by itself.
import { dot, magnitude, meaningFor, type Embedding } from '../meaning';
import { bySide, type Pair } from '../model/pair';
import { isHeld, isPaired, type Row } from '../model/row';
import { cellText } from '../model/text';
import type { Aligner, Texts } from './aligner';

/** Two rows cross if their sides are this much more alike together than apart, as a difference of cosines. */
const GAIN = 0.17;

const product = (a: Embedding, b: Embedding): number => dot(a, 0, b, 0);

const magnitudeOfSum = (a: Embedding, b: Embedding): number =>
  Math.sqrt(product(a, a) + 2 * product(a, b) + product(b, b));

function gainOfJoining(upper: Pair<Embedding>, lower: Pair<Embedding>): number {
  const within = product(...upper) + product(...lower);
  const across = product(upper[0], lower[1]) + product(lower[0], upper[1]);
  const together = (within + across) / (magnitudeOfSum(upper[0], lower[0]) * magnitudeOfSum(upper[1], lower[1]) || 1);
  // A row counts for as much as it says, so a loosely translated "well" beside a long line is no crossing.
  const apart = within / (magnitude(upper[0]) * magnitude(upper[1]) + magnitude(lower[0]) * magnitude(lower[1]));
  return together - apart;
}

/** Marks each row whose content lies partly in the next pair. Rows that a person holds stay as they are. */
export function markCrossings({ tracks, languages, known }: Texts, rows: Row[], aligner?: Aligner): Row[] {
  const meaning = meaningFor(languages, known);
  if (!meaning) return rows;
  const marked = [...rows];
  let upper: { index: number; embeddings: Pair<Embedding> } | undefined;
  for (const [index, row] of rows.entries()) {
    if (!isPaired(row)) continue;
    const embeddings = bySide((side) => {
      const cell = row.cells[side];
      const atHand = cell.length === 1 ? aligner?.embeddingOf?.(cell[0]) : undefined;
      return atHand ?? meaning.embed(cellText(tracks, cell), side);
    });
    if (upper && !isHeld(rows[upper.index])) {
      const { crosses, ...plain } = rows[upper.index];
      const isCrossed = gainOfJoining(upper.embeddings, embeddings) > GAIN;
      if (isCrossed !== !!crosses) marked[upper.index] = isCrossed ? { ...plain, crosses: true } : plain;
    }
    upper = { index, embeddings };
  }
  return marked;
}
