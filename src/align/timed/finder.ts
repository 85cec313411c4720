import { countBelow } from '../../base/search';
import type { Span } from '../../model/cue';

const NEIGHBOURS = 6;

/** Returns the function that finds which of some spans, in time order, overlap a given one. */
export function finder<T extends Span>(spans: readonly T[]): (span: Span) => T[] {
  const starts = spans.map(({ start }) => start);
  return ({ start, end }) => {
    const last = countBelow(starts, end);
    return spans.slice(Math.max(0, last - NEIGHBOURS), last).filter((other) => other.end > start);
  };
}
