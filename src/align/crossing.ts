// Two languages may order a sentence's clauses differently, so that neither of its rows is a translation by itself.
import { magnitude, meaningFor, similarity, sumEmbeddings, type Embedding } from '../meaning';
import type { Episode } from '../model/episode';
import { bySide, type Pair } from '../model/pair';
import { isHeld, isPaired, type Row } from '../model/row';
import { cellText } from '../model/text';

/** Two rows cross if their sides are this much more alike together than apart, as a difference of cosines. */
const GAIN = 0.17;

function gainOfJoining(upper: Pair<Embedding>, lower: Pair<Embedding>): number {
  const joined = bySide((side) => sumEmbeddings([upper[side], lower[side]]));
  // A row counts for as much as it says, so a loosely translated "well" beside a long line is no crossing.
  const [upperWeight, lowerWeight] = [upper, lower].map(([a, b]) => magnitude(a) * magnitude(b));
  const apart = similarity(...upper) * upperWeight + similarity(...lower) * lowerWeight;
  return similarity(...joined) - apart / (upperWeight + lowerWeight);
}

/** Marks each row whose content lies partly in the next pair. Rows that a person holds stay as they are. */
export function markCrossings({ tracks, languages }: Pick<Episode, 'tracks' | 'languages'>, rows: Row[]): Row[] {
  const meaning = meaningFor(languages);
  if (!meaning) return rows;
  const marked = [...rows];
  let upper: { index: number; embeddings: Pair<Embedding> } | undefined;
  for (const [index, row] of rows.entries()) {
    if (!isPaired(row)) continue;
    const embeddings = bySide((side) => meaning.embed(cellText(tracks, row.cells[side]), side));
    if (upper && !isHeld(rows[upper.index])) {
      const { crosses, ...plain } = rows[upper.index];
      const isCrossed = gainOfJoining(upper.embeddings, embeddings) > GAIN;
      if (isCrossed !== !!crosses) marked[upper.index] = isCrossed ? { ...plain, crosses: true } : plain;
    }
    upper = { index, embeddings };
  }
  return marked;
}
