import type { Cue, Span } from './cue';
import { otherSide, type Side } from './pair';

/** From `from` on side 1's own clock, its time `t` is `t * rate + shift` on side 0's. */
export interface ClockSegment {
  readonly from: number;
  readonly rate: number;
  readonly shift: number;
}

/** Segments in order of `from`; the first also covers what comes before it. Empty when the tracks are in sync. */
export type ClockMap = readonly ClockSegment[];

/** The side whose clock a cue of `side` is timed by. */
export const clockOf = (cue: Cue, side: Side): Side => (cue.borrowed ? otherSide(side) : side);

/** Moves a span of side 1 onto side 0's clock. */
export function onSharedClock(clock: ClockMap, span: Span): Span {
  if (!clock.length) return span;
  const { rate, shift } = clock.findLast(({ from }) => from <= span.start) ?? clock[0];
  return { start: span.start * rate + shift, end: span.end * rate + shift };
}
