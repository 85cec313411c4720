// YouTube's SBV, and the SubViewer files that it comes from: a line of two times, and the text below it.
import { checkEvents } from '../limits';
import type { Subtitles } from './event';
import { markedUpEvent } from './markup';
import { readTime, withoutLingering } from './time';

const TIME_LINE = /^\s*(\d+:\d\d?:\d\d?\.\d+) ?, ?(\d+:\d\d?:\d\d?\.\d+)\s*$/;

export const isSbvTimeLine = (line: string): boolean => TIME_LINE.test(line);

export function readSbv(lines: readonly string[]): Subtitles {
  const anchors = [...lines.keys()].filter((at) => isSbvTimeLine(lines[at]));
  checkEvents(anchors.length);
  const events = anchors.map((at, index) => {
    const [, from, to] = TIME_LINE.exec(lines[at])!;
    const rows = lines.slice(at + 1, anchors[index + 1]).filter((row) => row.trim());
    const time = { start: readTime(from) ?? 0, end: readTime(to) ?? 0 };
    return markedUpEvent(at + 1, time, rows.join('\n').replace(/\[br\]/gi, '\n'));
  });
  return { events: withoutLingering(events), unreadable: [] };
}
