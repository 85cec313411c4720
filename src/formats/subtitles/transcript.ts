// Text with a time or two at the head of each line, as recognisers print it and video sites show it.
import { shareOf } from '../../base/collections';
import { checkEvents } from '../limits';
import type { Subtitles } from './event';
import { markedUpEvent } from './markup';
import { readSpans, type WrittenTimes } from './time';

const CLOCK = String.raw`\d{1,3}[:;]\d\d(?:[:;]\d\d)?(?:[.,:;]\d{1,6})?(?![.:;]?\d)`;
const SECONDS = String.raw`\d{1,6}(?:\.\d{1,20}(?: ?s)?| ?m?s)`;
const TIME = `${CLOCK}|${SECONDS}`;
const [OPEN, CLOSE] = [String.raw`[[(（【] {0,4}`, String.raw` {0,4}[\])）】]`];
const TO = String.raw`(?:${CLOSE})?(?:\s{0,4}(?:-{1,3}>|=>|→|[-–—~～,]|to)\s{0,4}|\s{1,4})(?:${OPEN})?`;
const RANGE = `(?<from>${TIME})${TO}(?<end>${TIME})`;
const START = `(?<from>${CLOCK}|(?<=${OPEN})${SECONDS})`;
const SPEAKER = String.raw`\[?(?<voice>(?:speaker|spk|話者|说话人|发言人)[ _]?\w{1,3})\]?[:：]?\s*`;
/** A line's number, or the word that a program prints before each. */
const PREFIX = String.raw`(?:\d{1,5}[.:]?|[a-z]{1,12}:)\s{1,4}(?=${OPEN})`;
const AFTER = String.raw`(?:${CLOSE}|(?=[\s:：]|$))[:：]?\s*(?:- )?`;

/** The heads that a timed line may have, the fullest first. */
const STAMPS = [
  `^(?:${SPEAKER}|${PREFIX})?(?:${OPEN})?${RANGE}${AFTER}`,
  `^(?:${SPEAKER})?(?:${OPEN})?${START}${AFTER}`,
  String.raw`^\[(?<from>\d{1,8})${TO}(?<end>\d{1,8})\]\s*`,
  // Meeting recorders write a name and a time above what is said.
  String.raw`^(?<voice>\p{L}[\p{L}\d ]{0,19}?)(?:\s{1,4}|\s{0,4}${OPEN})(?<from>${CLOCK})(?:${CLOSE})?[:：]?$`,
].map((pattern) => new RegExp(pattern, 'iu'));

/** whisper.cpp marks a change of speaker in the text, and prints its log among the lines. */
const TURN = / ?\[SPEAKER_TURN\]/g;
const LOG_LINE = /^(?:[a-z]+(?:_[a-z]+)+|main): /;

function stampOf(line: string): RegExpExecArray | undefined {
  for (const pattern of STAMPS) {
    const stamp = pattern.exec(line);
    if (stamp) return stamp;
  }
  return undefined;
}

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
    const line = written.replace(TURN, '').trim();
    if (!line || LOG_LINE.test(line)) continue;
    filled++;
    const stamp = stampOf(line);
    if (!stamp) {
      entries.at(-1)?.rows.push(line);
      continue;
    }
    const { voice, from, end } = stamp.groups!;
    checkEvents(entries.push({ line: at + 1, start: from, end, voice, rows: [line.slice(stamp[0].length)] }));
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
