// LRC lyrics: plain, timed word by word, or with a translation.
import { groupsOf, shareOf } from '../../base/collections';
import { checkEvents } from '../limits';
import { plainEvent, type Subtitles } from './event';
import { readTime, showingsAmong } from './time';

const TIME = String.raw`\d{1,3}:\d\d?(?:[.:,]\d{1,3})?|\d\d?:\d\d:\d\d[.,]\d{1,3}`;
const LEADING_STAMPS = new RegExp(String.raw`^(?:\[(?:${TIME})\] ?)+`);
const WORD_STAMP = new RegExp(String.raw`[[<](?:${TIME})[\]>]`, 'g');
const HEADER = /^\[([a-z#_]{1,20}):([^\]]*)\]/i;
/** Duets name the male voice, the female, both, or a numbered one. */
const SINGER = /^(?:[MFD]|v\d): ?/;
const KANA = /[ぁ-ヺ]/;
/** Milliseconds. Players that show one line for each time need the translation stamped a moment apart. */
const MOMENT = 100;
/** Milliseconds. A file that runs longer is the transcript of a talk or a play. */
const LONGEST_SONG = 600_000;

interface Lyric {
  readonly line: number;
  start: number;
  text: string;
}

/** `[01:02:03]` may be a transcript's hours, minutes and seconds, so it alone makes no LRC. */
export const isLrcLine = (line: string): boolean =>
  /^\s*\[(?:\d{1,3}:\d\d[.,]\d{1,3}\]|(?:ti|ar|al|offset):)/i.test(line);

const stampTime = (stamp: string): number => readTime(stamp.replace(/^(\d+:\d+):(\d+)$/, '$1.$2')) ?? 0;

/** Some files stamp each translation with the end of its original, which is the start of the next. Moves them back. */
function restoreTranslations(screens: readonly Lyric[][]): void {
  const shown = screens.filter((lyrics) => lyrics.some(({ text }) => text));
  const doubles = shown.filter(([first, second]) => first.text && second?.text);
  const opening = shown[shown.indexOf(doubles[0]) - 1]?.[0];
  const isLate = ([first, second]: Lyric[]): boolean => !KANA.test(first.text) && KANA.test(second.text);
  const isShifted =
    opening && KANA.test(opening.text) && !/[:：]| - /.test(opening.text) && shareOf(doubles, isLate) > 0.5;
  if (!isShifted || shown.at(-1)!.some(({ text }) => KANA.test(text))) return;
  let original: Lyric | undefined = opening;
  for (const [first, second] of shown.slice(shown.indexOf(doubles[0]))) {
    if (original && (second?.text || !KANA.test(first.text))) {
      first.start = original.start;
      original = second?.text ? second : undefined;
    } else original = first;
  }
}

export function readLrc(lines: readonly string[]): Subtitles {
  const headers = new Map<string, string>();
  const lyrics: Lyric[] = [];
  let starts: number[] = [];
  for (const [at, written] of lines.entries()) {
    const line = written.trim();
    const header = HEADER.exec(line);
    if (header) headers.set(header[1].toLowerCase(), header[2].trim());
    // NetEase writes its credits as lines of JSON.
    if (header || !line || line.startsWith('{')) continue;
    const stamps = LEADING_STAMPS.exec(line)?.[0] ?? '';
    // A line with no stamp translates the one above it.
    if (stamps) starts = stamps.match(/[\d:.,]+/g)!.map(stampTime);
    const text = line.slice(stamps.length).replace(WORD_STAMP, '').trim().replace(SINGER, '');
    for (const start of starts) checkEvents(lyrics.push({ line: at + 1, start, text }));
  }

  const offset = Number(headers.get('offset')) || 0;
  let moment = -Infinity;
  const screens = groupsOf(
    lyrics.sort((a, b) => a.start - b.start),
    (lyric) => {
      if (lyric.start > moment + MOMENT) moment = lyric.start;
      lyric.start = Math.max(0, moment - offset);
      return moment;
    },
  );
  const untilNext = showingsAmong(lyrics.map(({ start }) => start));
  restoreTranslations(screens);

  const karaoke = moment < LONGEST_SONG;
  const title = headers.get('ti');
  const isHeading = ({ text, start }: Lyric): boolean =>
    text.includes(' - ') && (title ? text.includes(title) : start === lyrics[0].start && start < 2000);
  const events = lyrics
    .filter(({ text }) => text)
    .map((lyric) => ({
      ...plainEvent(lyric.line, untilNext(lyric.start), lyric.text, { karaoke }),
      comment: isHeading(lyric),
    }));
  return { events, unreadable: [] };
}
