// Finds the parts of a text that the other text has no counterpart for.
import type { ComparedText } from './comparison';
import { BREAK } from './ngrams';

/** Offsets into a text. `to` is the place after the last character. */
export interface TextRange {
  readonly from: number;
  readonly to: number;
}

/** A letter falls short by its weight times the distance of its best cosine below this. */
const MATCHED = 0.4;
/** What the letters of a whole clause, or of a run inside one, must fall short by in all. */
const [CLAUSE_SHORTFALL, RUN_SHORTFALL] = [0.05, 1.3];

/** Of the letters from `first` up to `end`: all of them, or their worst run, or none. */
function unmatchedLetters({ weights, matches }: ComparedText, first: number, end: number): TextRange | undefined {
  let [total, run, from] = [0, 0, first];
  let worst = { from, to: from, shortfall: 0 };
  for (let place = first; place < end; place++) {
    const shortfall = weights[place] * (MATCHED - matches[place]);
    total += shortfall;
    if (run <= 0) [run, from] = [0, place];
    run += shortfall;
    if (run > worst.shortfall) worst = { from, to: place + 1, shortfall: run };
  }
  if (total >= CLAUSE_SHORTFALL && total > worst.shortfall / 2) return { from: first, to: end };
  return worst.shortfall >= RUN_SHORTFALL ? worst : undefined;
}

export function unmatchedIn(text: ComparedText): TextRange[] {
  const { letters, offsets, length } = text.ngrams;
  const ranges: TextRange[] = [];
  for (let first = 1, end; first < length; first = end + 1) {
    end = letters.indexOf(BREAK, first);
    const found = unmatchedLetters(text, first, end);
    if (found) ranges.push({ from: offsets[found.from], to: offsets[found.to] });
  }
  return ranges;
}
