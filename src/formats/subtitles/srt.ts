// SRT and WebVTT, anchored on their time lines: numbers and blank lines are too often missing or doubled to be trusted.
import type { Span } from '../../model/cue';
import { checkEvents } from '../limits';
import { unreadableLine, type SubtitleEvent, type Subtitles, type UnreadableLine } from './event';
import { readMarkup } from './markup';
import { readTime } from './time';

/** Loose enough to know a damaged time line, so that it is reported and never joins the cue before it. */
const TIME_LINE =
  /^(?:\d{1,7} )?(-?\w{1,4}[:：][\w:：,，.; ]{1,20}?) ?(?:[-–—](?: ?[-–—]){0,2} ?(?:>|＞|&gt;)|→) ?(-?\w(?:[:：,，.;] ?|\w)*|$)(.*)/;
/** A time line that has lost its arrow, or that the file's end cuts short. */
const BARE_TIMES = /^(\d\d:\d\d:\d\d[,.]\d{3})[ -]*(\d\d:\d\d:\d\d[,.]\d{3}|)()$/;
const CUT_TIMES = /^\d\d:[\d:,.]*$/;
/** What may follow the times: WebVTT's settings, and SRT's box. Anything else is the cue's text. */
const SETTING = /(?:^| )[A-Za-z]+\d?:[!-~]+/g;
/** A cue's number, also as people type it. */
const NUMBER = /^(?:#|cue-?)?[\d０-９]{1,7}\.?$/;
const numberIn = (line: string): number => Number(line.normalize('NFKC').replace(/\D/g, ''));
const VTT_BLOCK = /^(WEBVTT|NOTE|STYLE|REGION)\b/;

function matchTimes(line: string): RegExpExecArray | null {
  if (!/\w[:：]/.test(line)) return null;
  const spaced = line.trim().slice(0, 300).replace(/\s+/g, ' ');
  return TIME_LINE.exec(spaced) ?? BARE_TIMES.exec(spaced);
}

function spanOf([, from, to]: RegExpExecArray): Span | undefined {
  const [start, end] = [from, to].map((time) => readTime(time.normalize('NFKC').replaceAll(' ', '')));
  return start === undefined || end === undefined ? undefined : { start, end };
}

export function isTimeLine(line: string): boolean {
  const match = matchTimes(line);
  return match !== null && spanOf(match) !== undefined;
}

/** Where the text that starts at `from` ends, given that the next time line (or the file's end) is at `to`. */
type EndOfText = (lines: readonly string[], from: number, to: number) => number;

function readCues(written: readonly string[], endOfText: EndOfText): Subtitles {
  const lines = written.map((line) => line.trim());
  const anchors: number[] = [];
  for (const [at, line] of lines.entries()) if (matchTimes(line)) checkEvents(anchors.push(at));
  const last = lines.length - 1;
  if (CUT_TIMES.test(lines[last]) && NUMBER.test(lines[last - 1]) && !lines[last - 2] && anchors.at(-1) !== last)
    anchors.push(last);
  const events: SubtitleEvent[] = [];
  const unreadable: UnreadableLine[] = [];
  const report = (from: number, to: number): void => {
    for (let at = from; at < to; at++) if (lines[at]) unreadable.push(unreadableLine(lines, at));
  };

  report(0, endOfText(lines, 0, anchors[0] ?? lines.length));
  for (const [index, at] of anchors.entries()) {
    const end = endOfText(lines, at + 1, anchors[index + 1] ?? lines.length);
    const match = matchTimes(lines[at]);
    const time = match && spanOf(match);
    if (!time) {
      report(at, end);
      continue;
    }
    const raw = [match[3].replace(SETTING, '').trim(), ...lines.slice(at + 1, end)].filter(Boolean).join('\n');
    const { text, look } = readMarkup(raw);
    if (/line:([0-3]|[12]?\d(\.\d+)?%)(?![\d.])/.test(match[3])) look.row = 'top';
    events.push({ line: at + 1, time, raw, text, style: '', look });
  }
  return { events, unreadable };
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

export const readVtt = (written: readonly string[]): Subtitles =>
  readCues(written, (lines, from, to) => {
    for (let at = from; at < to; at++) {
      const startsBlock = !lines[at - 1];
      const isIdentifier = at === to - 1 && to < lines.length;
      if (startsBlock ? VTT_BLOCK.test(lines[at]) || isIdentifier : isIdentifier && at > from && NUMBER.test(lines[at]))
        return at;
    }
    return to;
  });
