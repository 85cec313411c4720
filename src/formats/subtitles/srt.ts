// SRT, anchored on its time lines: numbers and blank lines are too often missing or doubled to be trusted.
import type { SubtitleEvent, Subtitles } from './event';
import { readTime } from './time';

export function readSrt(lines: readonly string[]): Subtitles {
  const anchors = lines.flatMap((line, index) => (line.includes('-->') ? index : []));
  const events = anchors.flatMap((at, index): SubtitleEvent[] => {
    const [start, end] = lines[at].split('-->').map(readTime);
    if (start === undefined || end === undefined) return [];
    const raw = lines
      .slice(at + 1, anchors[index + 1] && anchors[index + 1] - 1)
      .join('\n')
      .trim();
    return [
      { line: at + 1, time: { start, end }, raw, text: raw.replace(/<\/?[a-z][^<>]*>/g, ''), style: '', look: {} },
    ];
  });
  return { events, unreadable: [] };
}
