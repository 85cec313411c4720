import { median, shareOf } from '../../base/collections';
import { partitionPoint } from '../../base/search';
import type { Span } from '../../model/cue';

const TIME = /^(-?)(?:(\d{1,4}):)?(\d{1,3}):(\d{1,2})(?:[.,:;](\d{1,9}))?$/;
/** A program that reckons in floating point may leave more digits, or a second fraction, after the milliseconds. */
const RESIDUE = /(?<=:\d\d?[.,]\d{1,3})\.\d+(?:e-\d+)?$|(?<=:\d\d?[.,]\d{9})\d+$/;
const TIMECODE = /^(\d+:\d\d:\d\d|\d+;\d\d;\d\d)[:;](\d\d)$/;
const AMOUNT = /^(\d+(?:[.,]\d+)?) ?(ms|s|sec|秒)?$/;
const FRAME_RATES = [24, 25, 30, 50, 60, 100];
/** No line is shown for this many seconds, nor for so few milliseconds. */
const UNIT_DIVIDE = 60;
/** In milliseconds, for a line whose end the file leaves to the next one. */
const LONGEST_SHOWING = 15_000;
const LAST_SHOWING = 4000;
/** Milliseconds by which a line and its translation, or the rows of one caption, may be out of step. */
const LOOSE_TIMING = 400;

/** Milliseconds from `h:mm:ss.fff`, where the hours and the fraction are optional. A time before zero is zero. */
export function readTime(text: string): number | undefined {
  const match = TIME.exec(text.trim());
  if (!match) return undefined;
  if (match[1]) return 0;
  const seconds = (Number(match[2] ?? 0) * 60 + Number(match[3])) * 60 + Number(match[4]);
  const fraction = match[5] ?? '0';
  return seconds * 1000 + Math.round((Number(fraction) * 1000) / 10 ** fraction.length);
}

export const withoutResidue = (time: string): string => time.replace(RESIDUE, '');

export const isTime = (text: string): boolean =>
  AMOUNT.test(text) || TIMECODE.test(text) || TIME.test(withoutResidue(text));

const amountIn = (text: string): number => Number(AMOUNT.exec(text)?.[1].replace(',', '.'));

/** The times of a line as a table or a recogniser writes them. It may have neither an end nor a duration. */
export interface WrittenTimes {
  readonly start: string;
  readonly end?: string;
  readonly duration?: string;
}

/** Clock times, timecodes, seconds or milliseconds. The unit of bare numbers and the frame rate are told from all the lines. */
export function readSpans(lines: readonly WrittenTimes[]): Span[] {
  const lengths = lines.map(({ start, end = '', duration }, at) =>
    duration ? amountIn(duration) : amountIn(end || lines[at + 1]?.start) - amountIn(start),
  );
  const bareUnit = median(lengths.filter((length) => length > 0))! >= UNIT_DIVIDE ? 1 : 1000;
  const lastFrame = lines.reduce(
    (most, { start, end = '' }) => Math.max(most, ...[start, end].map((time) => Number(TIMECODE.exec(time)?.[2] ?? 0))),
    0,
  );
  const frameRate = FRAME_RATES.find((rate) => rate > lastFrame)!;

  function read(text = ''): number | undefined {
    const timecode = TIMECODE.exec(text);
    if (timecode) return readTime(timecode[1].replaceAll(';', ':'))! + Math.round((1000 * +timecode[2]) / frameRate);
    const amount = AMOUNT.exec(text);
    if (!amount) return readTime(withoutResidue(text));
    return Math.round(amountIn(text) * (!amount[2] ? bareUnit : amount[2] === 'ms' ? 1 : 1000));
  }

  const starts = lines.map(({ start }) => read(start) ?? 0);
  const untilNext = showingsAmong(starts);
  return lines.map(({ end, duration }, at) => {
    const [start, length] = [starts[at], read(duration)];
    return { start, end: read(end) ?? (length === undefined ? untilNext(start).end : start + length) };
  });
}

/** For a format that gives only starts: each line lasts until the next of `starts`. */
export function showingsAmong(starts: readonly number[]): (start: number) => Span {
  const sorted = Float64Array.from(starts).sort();
  return (start) => {
    const next = sorted[partitionPoint(sorted.length, (at) => sorted[at] <= start)] ?? start + LAST_SHOWING;
    return { start, end: Math.min(next, start + LONGEST_SHOWING) };
  };
}

/** Automatic captions keep each line up while the next is said. Where most lines do, each ends as the next starts. */
export function withoutLingering<Event extends { time: Span }>(events: readonly Event[]): readonly Event[] {
  const lingers = (at: number, margin: number): boolean => {
    const [{ start, end }, next] = [events[at].time, events[at + 1]?.time.start];
    return next > start + margin && next < end - margin;
  };
  if (shareOf([...events.keys()], (at) => lingers(at, LOOSE_TIMING)) <= 0.5) return events;
  return events.map((event, at) =>
    lingers(at, 0) ? { ...event, time: { start: event.time.start, end: events[at + 1].time.start } } : event,
  );
}
