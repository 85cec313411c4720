// Finds the stretches of a text that the other text has no counterpart for.
import type { ComparedText } from './comparison';
import { MATCHED } from './features';
import { BREAK } from './ngrams';

/** Offsets into a text. `end` is the place after the last character. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** A clause is reported if its letters fall short of a match by this much in all. */
const LEAST_SHORTFALL = 0.3;

export function unmatchedIn({ ngrams, weights, matches }: ComparedText): TextRange[] {
  const ranges: TextRange[] = [];
  let [first, shortfall] = [1, 0];
  for (let place = 1; place < ngrams.length; place++) {
    shortfall += weights[place] * (MATCHED - matches[place]);
    if (ngrams.letters[place] !== BREAK) continue;
    if (shortfall >= LEAST_SHORTFALL) ranges.push({ start: ngrams.offsets[first], end: ngrams.offsets[place] });
    [first, shortfall] = [place + 1, 0];
  }
  return ranges;
}
