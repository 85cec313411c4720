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
  const { rate, shift } = segmentAt(clock, span.start);
  return { start: span.start * rate + shift, end: span.end * rate + shift };
}

/** A segment that a person typed. It holds until `to` on side 1's clock or, without one, to the end. */
export interface Shift extends ClockSegment {
  readonly to?: number;
  /** When it was typed. A later shift lies over an earlier one. */
  readonly at?: number;
}

const IN_SYNC: ClockSegment = { from: 0, rate: 1, shift: 0 };

export const segmentAt = (clock: ClockMap, time: number): ClockSegment =>
  clock.findLast(({ from }) => from <= time) ?? clock.at(0) ?? IN_SYNC;

/** The clock with one stretch set to a shift. */
export function withShift(clock: ClockMap, { from, to, rate, shift }: Shift): ClockMap {
  const before = (clock.length ? clock : [IN_SYNC]).filter((segment) => segment.from < from);
  if (from > 0 && !before.length) before.push({ ...clock[0], from: 0 });
  const after =
    to === undefined ? [] : [{ ...segmentAt(clock, to), from: to }, ...clock.filter((each) => each.from > to)];
  const segments = [...before, { from, rate, shift }, ...after];
  return segments.every((each) => each.rate === 1 && each.shift === 0) ? [] : segments;
}
