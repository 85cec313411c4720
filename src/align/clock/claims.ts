// A moment of side 0 happens once. Where several stretches claim it, as recaps and coincidences do in a file of many
// episodes, the best supported keeps it.
import { sum } from '../../base/collections';
import type { Screen } from './screens';
import type { Stretch } from './stretches';

/** The log odds that a stretch must earn to be believed out of order, as a scene that was moved. */
const MOVED_PRICE = 30;
/** Beyond this, the further the jump, the more shifts a coincidence had to choose from. */
const USUAL_JUMP = 10_000;

export function withoutRivals(stretches: readonly Stretch[], own: readonly Screen[], rate: number): Stretch[] {
  const claims = stretches.map((stretch) => {
    const { first, end, shift } = stretch;
    // Its outermost screens may be there by luck, and beyond a break.
    const edge = Math.min(4, Math.floor((end - first) / 4));
    return { stretch, start: own[first + edge].start * rate + shift, end: own[end - 1 - edge].end * rate + shift };
  });
  const upheld: typeof claims = [];
  for (const claim of claims.toSorted((a, b) => b.stretch.gain - a.stretch.gain)) {
    const { stretch, start, end } = claim;
    const taken = sum(upheld.map((other) => Math.max(0, Math.min(end, other.end) - Math.max(start, other.start))));
    const isMoved = upheld.some((other) => other.stretch.first < stretch.first !== other.start < start);
    const jump = upheld.length && Math.min(...upheld.map((other) => Math.abs(other.stretch.shift - stretch.shift)));
    const price = isMoved ? MOVED_PRICE : 2 * Math.log(jump / USUAL_JUMP);
    if (taken <= (end - start) / 2 && stretch.gain > price) upheld.push(claim);
  }
  return upheld.map(({ stretch }) => stretch).sort((a, b) => a.first - b.first);
}
