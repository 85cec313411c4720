// SRT and WebVTT, anchored on their time lines: numbers and blank lines are too often missing or doubled to be trusted.
import { groupBy } from '../../base/collections';
import { partitionPoint } from '../../base/search';
import type { Span } from '../../model/cue';
import { checkEvents } from '../limits';
import { unreadableLine, type Look, type SubtitleEvent, type Subtitles, type UnreadableLine } from './event';
import { readMarkup } from './markup';
import { readTime, withoutLingering, withoutResidue } from './time';

/** Loose enough to know a damaged time line, so that it is reported and never joins the cue before it. */
const TIME_LINE =
  /^(?:\d{1,7} )?(-?\w{1,4}[:：][\w:：,，.; ]{1,40}?) ?(?:[-–—](?: ?[-–—]){0,2} ?(?:>|＞|&gt;)|→) ?(-?\w(?:[:：,，.;] ?|\w)*|$)(.*)/;
const USUAL_TIMES = /^(\d\d:\d\d:\d\d[,.]\d{3}) --> (\d\d:\d\d:\d\d[,.]\d{3})()$/;
/** A time line that has lost its arrow, or that the file's end cuts short. */
const BARE_TIMES = /^(\d\d:\d\d:\d\d[,.]\d{3})[ -]*(\d\d:\d\d:\d\d[,.]\d{3}|)()$/;
const CUT_TIMES = /^\d\d:[\d:,.]*$/;
/** A time line with a damaged byte. Its other time is whole. */
const DAMAGED_TIMES = /^(?=.{0,30}\ufffd).{0,20}\d\d:\d\d[,.]\d{3}/;
/** What may follow the times: WebVTT's settings, and SRT's box. Anything else is the cue's text. */
const SETTING = /(?:^| )(?:region:\S+|[A-Za-z]+\d?:[!-~]+)/g;
/** A cue's number, also as people type it. */
const NUMBER = /^(?:#|cue-?)?[\d０-９]{1,7}\.?$/;
const numberIn = (line: string): number => Number(line.normalize('NFKC').replace(/\D/g, ''));
const VTT_BLOCK = /^(WEBVTT|NOTE|STYLE|REGION)\b/;
const POSITION_SETTING = /\bposition:(\d+(?:\.\d+)?)%/;
const LINE_SETTING = /\bline:(-?[\d.]+)(%?)/;
/** A row of WebVTT, as a share of the screen's height. */
const ROW_HEIGHT = 0.075;
const TOP_ROWS = 0.3;
/** The clock of an MPEG stream ticks this many times a millisecond. */
const MPEG_TICKS = 90;

function matchTimes(line: string): RegExpExecArray | null {
  if (!/\w[:：]/.test(line)) return null;
  const usual = USUAL_TIMES.exec(line);
  if (usual) return usual;
  const spaced = line.trim().slice(0, 300).replace(/\s+/g, ' ');
  return TIME_LINE.exec(spaced) ?? BARE_TIMES.exec(spaced);
}

const plainTime = (time: string): string =>
  /^[\d:,.]*$/.test(time) ? time : time.normalize('NFKC').replaceAll(' ', '');

function spanOf([, from, to]: RegExpExecArray, read = readTime): Span | undefined {
  const [start, end] = [read(plainTime(from)), read(plainTime(to))];
  return start === undefined || end === undefined ? undefined : { start, end };
}

const spanWithResidue = (match: RegExpExecArray): Span | undefined =>
  spanOf(match, (time) => readTime(withoutResidue(time)));

/** Where WebVTT's `line` and `position` settings put a cue. A negative line counts from the bottom. */
function placeOf(settings: string): Look | undefined {
  const setting = LINE_SETTING.exec(settings);
  if (!setting || settings.includes('vertical:')) return undefined;
  const line = Number(setting[1]);
  const depth = setting[2] ? line / 100 : line * ROW_HEIGHT + (line < 0 ? 1 : 0);
  const position = POSITION_SETTING.exec(settings);
  const place = position ? { depth, across: Number(position[1]) / 100 } : { depth };
  return depth < TOP_ROWS ? { ...place, row: 'top' } : place;
}

export function isTimeLine(line: string): boolean {
  const match = matchTimes(line);
  return match !== null && spanWithResidue(match) !== undefined;
}

/** Where the text that starts at `from` ends, given that the next time line (or the file's end) is at `to`. */
type EndOfText = (lines: readonly string[], from: number, to: number) => number;

function readCues(written: readonly string[], endOfText: EndOfText): Subtitles {
  const lines = written.map((line) => line.trim());
  const anchors: number[] = [];
  const matches = lines.map(matchTimes);
  for (let at = 0; at < lines.length; at++)
    if (matches[at] || DAMAGED_TIMES.test(lines[at])) checkEvents(anchors.push(at));
  const last = lines.length - 1;
  if (CUT_TIMES.test(lines[last]) && NUMBER.test(lines[last - 1]) && !lines[last - 2] && anchors.at(-1) !== last)
    anchors.push(last);
  const events: SubtitleEvent[] = [];
  const mended = new Set<SubtitleEvent>();
  const unreadable: UnreadableLine[] = [];
  const report = (from: number, to: number): void => {
    for (let at = from; at < to; at++) if (lines[at]) unreadable.push(unreadableLine(lines, at));
  };

  report(0, endOfText(lines, 0, anchors[0] ?? lines.length));
  for (const [index, at] of anchors.entries()) {
    const end = endOfText(lines, at + 1, anchors[index + 1] ?? lines.length);
    const match = matches[at];
    const exact = match && spanOf(match);
    const time = match && (exact ?? spanWithResidue(match));
    if (!time) {
      report(at, end);
      continue;
    }
    const raw = [match[3].replace(SETTING, '').trim(), ...lines.slice(at + 1, end)].filter(Boolean).join('\n');
    const { text, look } = readMarkup(raw);
    events.push({ line: at + 1, time, raw, text, style: '', look: Object.assign(look, placeOf(match[3])) });
    if (!exact) mended.add(events.at(-1)!);
  }
  return { events: withoutLingering(mended.size ? numberedLast(events, mended) : events), unreadable };
}

/** Version 0.1 could not read the `late` events, so the others keep the numbers that it gave them. */
function numberedLast(events: readonly SubtitleEvent[], late: ReadonlySet<SubtitleEvent>): SubtitleEvent[] {
  let [next, nextLate] = [0, events.length - late.size];
  return events.map((event) => ({ ...event, number: late.has(event) ? nextLate++ : next++ }));
}

/** A line of digits before a time line may be the next cue's number, a stray copy of it, or something said. */
export function readSrt(written: readonly string[]): Subtitles {
  let expected = 1;
  return readCues(written, (lines, from, to) => {
    const lastFilled = (before: number): number => {
      while (before > from && !lines[before - 1]) before--;
      return before - 1;
    };
    let end = to;
    let at = lastFilled(end);
    if (at < from || !NUMBER.test(lines[at])) return (expected++, end);

    const number = numberIn(lines[at]);
    const heads = to < lines.length && at === to - 1 && (!lines[at - 1] || NUMBER.test(lines[from - 2] ?? ''));
    const follows = !from || (number === expected && (to < lines.length ? at > from || at === to - 1 : !lines[at - 1]));
    if (!heads && !follows) return (expected++, end);

    const isStray = (): boolean => {
      const stray = numberIn(lines[at]);
      return stray === number || (!lines[at - 1] && (stray === expected || Math.abs(stray - number) === 1));
    };
    do at = lastFilled((end = at));
    while (at >= from && (at > from || !from) && NUMBER.test(lines[at]) && isStray());
    expected = number + 1;
    return end;
  });
}

const endOfVttText: EndOfText = (lines, from, to) => {
  for (let at = from; at < to; at++) {
    const startsBlock = !lines[at - 1];
    const isIdentifier = at === to - 1 && to < lines.length;
    if (startsBlock ? VTT_BLOCK.test(lines[at]) || isIdentifier : isIdentifier && at > from && NUMBER.test(lines[at]))
      return at;
    // Segments may be joined with no blank line between them.
    if (lines[at] === 'WEBVTT') return at;
  }
  return to;
};

/** How far a segment's clock is behind its stream's, in milliseconds. */
function segmentOffset(header = ''): number {
  const [ticks, local] = [/MPEGTS:(\d+)/, /LOCAL:([\d:.]+)/].map((pattern) => pattern.exec(header)?.[1] ?? '');
  return Number(ticks) / MPEG_TICKS - (readTime(local) ?? 0);
}

/** A stream's subtitles are many small files end to end, each of which may have its own clock. */
export function readVtt(lines: readonly string[]): Subtitles {
  const { events, unreadable } = readCues(lines, endOfVttText);
  const headers = [...lines.keys()].filter((at) => lines[at].trimStart().startsWith('WEBVTT'));
  if (headers.length < 2) return { events, unreadable };
  const origin = segmentOffset(lines[headers[0] + 1]);
  const segments = groupBy(
    events,
    ({ line }) => headers[partitionPoint(headers.length, (at) => headers[at] < line) - 1],
  );
  const placed = [...segments].flatMap(([header, own]) => {
    const shift = lines[header + 1]?.includes('MPEGTS') ? Math.round(segmentOffset(lines[header + 1]) - origin) : 0;
    return own.map((event) => ({
      ...event,
      time: { start: Math.max(0, event.time.start + shift), end: Math.max(0, event.time.end + shift) },
      look: { ...event.look, opensSegment: event.time.start === own[0].time.start },
    }));
  });
  return { events: placed, unreadable };
}
