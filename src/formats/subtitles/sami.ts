// SAMI. Its tags are seldom closed, so an HTML parser would nest the whole file: it is cut at each SYNC and P instead.
import { groupBy } from '../../base/collections';
import { lineCounter } from '../elements';
import { checkEvents } from '../limits';
import type { Subtitles } from './event';
import { markedUpEvent } from './markup';
import { showingsAmong } from './time';

const COMMENT = /<!--[^]*?(?:-->|$)/g;
const SYNC = /(?=<sync\b)/i;
const PARAGRAPH = /(?=<p[\s>])/i;
const STRUCTURE = /<\/?(?:sync|p|body|sami|div|table|tr|td)\b[^<>]*>/gi;

const attribute = (name: string) => {
  const pattern = new RegExp(`^<[^<>]{0,200}?\\b${name}\\s*=\\s*["']?([\\w-]+)`, 'i');
  return (markup: string): string | undefined => pattern.exec(markup)?.[1];
};
const [startOf, endOf, classOf, idOf] = ['start', 'end', 'class', 'id'].map(attribute);

interface Caption {
  readonly line: number;
  readonly start: number;
  /** NaN where it lasts until the next of its class, as most do. */
  readonly end: number;
  /** A class is a language. A blank caption with none clears them all. */
  readonly style: string;
  readonly markup: string;
  readonly voice?: string;
}

const isBlank = ({ markup }: Caption): boolean => !/\S/.test(markup.replace(/<[^<>]*>/g, ''));

function captionsIn(source: string): Caption[] {
  const captions: Caption[] = [];
  const lineAt = lineCounter(source);
  let offset = 0;
  for (const sync of source.split(SYNC)) {
    const line = lineAt(offset);
    offset += sync.length;
    const [start, end] = [startOf(sync), endOf(sync)].map((time) => Number.parseInt(time ?? ''));
    if (!(start >= 0)) continue;
    const parts = sync.split(PARAGRAPH);
    let voice: string | undefined;
    for (const part of parts.length > 1 ? parts.slice(1) : parts) {
      const markup = part
        .replace(STRUCTURE, '')
        .replace(/&nbsp;?|[\r\n]+/gi, ' ')
        .trim();
      if (idOf(part)?.toLowerCase() === 'source') voice = markup;
      else checkEvents(captions.push({ line, start, end, style: classOf(part)?.toUpperCase() ?? '', markup, voice }));
    }
  }
  return captions;
}

export function readSami(source: string): Subtitles {
  // Comments keep their line breaks, so that lines keep their numbers.
  const captions = captionsIn(source.replace(COMMENT, (comment) => comment.replace(/[^\r\n]+/g, '')));
  const classes = groupBy(captions, ({ style }) => style);
  const clearings = classes.size < 20 ? (classes.get('')?.filter(isBlank) ?? []) : [];
  const events = [...classes.values()].flatMap((own) => {
    const untilNext = showingsAmong([...own, ...clearings].map(({ start }) => start));
    return own
      .filter((caption) => !isBlank(caption))
      .map(({ line, start, end, style, markup, voice }) => ({
        ...markedUpEvent(line, end > start ? { start, end } : untilNext(start), markup, { voice }),
        style,
      }));
  });
  return { events, unreadable: [] };
}
