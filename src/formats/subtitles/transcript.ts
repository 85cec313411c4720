// Text with a time or two at the head of each line, as recognisers print it and video sites show it.
import { shareOf } from '../../base/collections';
import { checkEvents } from '../limits';
import type { Subtitles } from './event';
import { markedUpEvent } from './markup';
import { readSpans, type WrittenTimes } from './time';

const CLOCK = String.raw`\d{1,3}:\d\d(?::\d\d)?(?:[.,:]\d{1,6})?`;
const SECONDS = String.raw`\d{1,6}(?:\.\d{1,20}(?: ?s)?| ?m?s)`;
const TIME = `(${CLOCK}|${SECONDS})`;
const TO = String.raw`\s{0,4}(?:-{1,3}>|=>|→|[-–—~～]|, |to)\s{0,4}`;
const [OPEN, CLOSE] = [String.raw`[[(（【] {0,4}`, String.raw` {0,4}[\])）】]`];
const SPEAKER = String.raw`\[?((?:speaker|spk|話者|说话人|发言人)[ _]?\w{1,3})\]?[:：]?\s*`;
const STAMP = new RegExp(
  `^(?:${SPEAKER})?(?:${OPEN})?(?:${TIME}${TO}${TIME}|(${CLOCK})|(?<=${OPEN})(${SECONDS}))(?:${CLOSE}|(?=[\\s:：]|$))[:：]?\\s*(?:- )?`,
  'i',
);
/** The share of lines that must have a time. The text may stand on a line or two below each. */
const STAMPED = 0.3;

interface Entry extends WrittenTimes {
  readonly line: number;
  readonly voice?: string;
  readonly rows: string[];
}

/** Nothing if the lines are ordinary text, in which a few may start with a time of day. */
export function readTranscript(lines: readonly string[]): Subtitles | undefined {
  const entries: Entry[] = [];
  let filled = 0;
  for (const [at, written] of lines.entries()) {
    const line = written.trim();
    if (!line) continue;
    filled++;
    const stamp = STAMP.exec(line);
    if (!stamp) {
      entries.at(-1)?.rows.push(line);
      continue;
    }
    const [{ length }, voice, from, end, clock, seconds] = stamp;
    checkEvents(
      entries.push({ line: at + 1, start: from ?? clock ?? seconds, end, voice, rows: [line.slice(length)] }),
    );
  }
  const hasEnds = shareOf(entries, ({ end }) => end) > 0.5;
  if (entries.length < (hasEnds ? 1 : 3) || entries.length < filled * STAMPED) return undefined;
  const spans = readSpans(entries);
  if (!hasEnds && shareOf([...spans.keys()], (at) => spans[at].start > spans[at + 1]?.start) > 0.2) return undefined;
  const events = entries.map(({ line, rows, voice }, at) =>
    markedUpEvent(line, spans[at], rows.join('\n').trim(), { voice }),
  );
  return { events, unreadable: [] };
}
