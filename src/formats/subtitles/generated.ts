import type { SubtitleEvent } from './event';

type Event = Pick<SubtitleEvent, 'time' | 'style' | 'comment' | 'effect'>;

/** Templates start their effects before the line and end them after it. */
const LEAD_SECONDS = 2;
const LONGEST_LINE_SECONDS = 60;

const second = (milliseconds: number): number => Math.floor(milliseconds / 1000);

/** Aegisub's templater comments a line out, marks it `karaoke`, and writes `fx` events in its place. */
export const isKaraokeSource = ({ comment, effect }: Event): boolean => comment === true && effect === 'karaoke';

/** Tells the `fx` events whose source line is among `events`. They can be most of a file, and need no parsing. */
export function generatedAmong(events: readonly Event[]): (event: Event) => boolean {
  const sung = new Map<string, Set<number>>();
  for (const { style, time } of events.filter(isKaraokeSource)) {
    const seconds = sung.get(style) ?? new Set();
    const last = Math.min(second(time.end), second(time.start) + LONGEST_LINE_SECONDS);
    for (let at = second(time.start) - LEAD_SECONDS; at <= last + LEAD_SECONDS; at++) seconds.add(at);
    sung.set(style, seconds);
  }
  return ({ effect, style, time }) =>
    effect === 'fx' && sung.get(style)?.has(second((time.start + time.end) / 2)) === true;
}
