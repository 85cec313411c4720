// When TTML's elements are shown. Each one's times depend on those around it, so they are settled once all are read.
import type { Attributes } from '../elements';

const CLOCK_TIME = /^(?:(\d+):)?(\d+):(\d+(?:[.,]\d+)?)(?:[:;](\d+)(?:\.\d+)?)?$/;
const OFFSET_TIME = /^(\d*\.?\d+)(h|m|s|ms|f|t|)$/;

/** Milliseconds from a time expression, at the rates that the root element gives. NaN if it is none. */
type Clock = (expression: string) => number;

export function timeUnitsOf({
  frameRate,
  frameRateMultiplier = '1 1',
  tickRate,
  timeBase,
  dropMode,
}: Attributes): Clock {
  const [numerator, denominator] = frameRateMultiplier
    .trim()
    .split(/[\s:]+/)
    .map(Number);
  const slowing = denominator / numerator || 1;
  const frame = (1000 * slowing) / (Number(frameRate) || 30);
  const tick = 1000 / Number(tickRate) || (frameRate ? frame : 1000);
  // A timecode counts frames, so its seconds are longer than real ones unless it drops some.
  const second = timeBase === 'smpte' && !dropMode?.startsWith('drop') ? 1000 * slowing : 1000;
  const units: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, '': 1000, ms: 1, f: frame, t: tick };
  return (expression) => {
    const offset = OFFSET_TIME.exec(expression.trim());
    if (offset) return Math.round(+offset[1] * units[offset[2]]);
    const [, hours = 0, minutes = NaN, seconds = '', frames = 0] = CLOCK_TIME.exec(expression.trim()) ?? [];
    return Math.round(((+hours * 60 + +minutes) * 60 + +seconds.replace(',', '.')) * second + +frames * frame);
  };
}

/** A body, division, paragraph or span. */
export interface TimedNode {
  /** As written, in milliseconds. */
  readonly begin?: number;
  readonly until?: number;
  readonly duration?: number;
  /** Each child's times count from the end of the one before. */
  readonly isSequence?: boolean;
  readonly children: TimedNode[];
  /** On the video's clock, once settled. */
  start?: number;
  end?: number;
}

export function timingOf({ begin, end, dur, timeContainer }: Attributes, clock: Clock): TimedNode {
  const read = (expression?: string): number | undefined => (expression ? clock(expression) : undefined);
  return {
    begin: read(begin),
    until: read(end),
    duration: read(dur),
    isSequence: timeContainer === 'seq',
    children: [],
  };
}

/** Apple and some exporters count from zero at every depth. Such children start in their parent, and otherwise overrun it. */
function countsFromZero({ start = 0, end = Infinity, children }: TimedNode, isApple: boolean): boolean {
  const overruns = ({ begin = 0, duration = 0, until = begin + duration }: TimedNode): boolean =>
    start + begin >= end || start + until > end;
  return children.every(({ begin = start }) => !(begin < start || begin > end)) && (isApple || children.some(overruns));
}

/** Gives everything inside `parent` its start and end. */
export function resolveTimes(parent: TimedNode, isApple: boolean): void {
  const isAbsolute = !parent.isSequence && countsFromZero(parent, isApple);
  const { end: limit } = parent;
  let origin = parent.start ?? (parent.isSequence ? 0 : undefined);
  for (const child of parent.children) {
    const { begin, until, duration } = child;
    const base = isAbsolute ? 0 : (origin ?? 0);
    child.start = begin === undefined ? origin : base + begin;
    if (until !== undefined) child.end = base + until;
    else if (duration !== undefined) child.end = (child.start ?? 0) + duration;
    else if (!parent.isSequence) child.end = limit;
    resolveTimes(child, isApple);
    if (parent.isSequence) origin = child.end || origin;
    // An element may leave its times to its children.
    parent.start ??= child.start;
    if (limit === undefined && child.end) parent.end = Math.max(parent.end ?? 0, child.end);
  }
}
