// YouTube's timed text: the XML of srv1, srv2, srv3 and ytt, and the JSON of json3.
import * as v from 'valibot';
import type { Span } from '../../model/cue';
import { walkElements, type Attributes } from '../elements';
import { checkEvents } from '../limits';
import type { SubtitleEvent, Subtitles } from './event';
import { markedUpEvent } from './markup';
import { showingsAmong, withoutLingering } from './time';

/** A pen's part in ruby: 1 is the word, and those above are its reading and the brackets around that. */
const RUBY_BASE = 1;

interface Line {
  readonly line: number;
  readonly start: number;
  /** NaN where the file gives none. */
  readonly duration: number;
  text: string;
}

function subtitlesOf(lines: readonly Line[]): Subtitles {
  const untilNext = showingsAmong(lines.map(({ start }) => start));
  const timeOf = ({ start, duration }: Line): Span =>
    duration >= 0 ? { start, end: start + duration } : untilNext(start);
  // Automatic captions have an event with no text for each time that the window scrolls.
  const spoken = lines.filter(({ start, text }) => start >= 0 && text.trim());
  const events = spoken.map((line): SubtitleEvent => markedUpEvent(line.line, timeOf(line), line.text));
  return { events: withoutLingering(events), unreadable: [] };
}

const timesOf = ({ start, dur, t, d }: Attributes): Pick<Line, 'start' | 'duration'> =>
  start
    ? { start: Math.round(1000 * Number(start)), duration: Math.round(1000 * Number(dur)) }
    : { start: Number(t), duration: Number(d) };

export function readYouTubeXml(source: string): Subtitles {
  const lines: Line[] = [];
  const readingPens = new Set<string | undefined>();
  walkElements<Line | undefined>(source, 'xml', {
    root: undefined,
    enter({ name, attributes, line }, open) {
      if (name === 'pen' && Number(attributes.rb) > RUBY_BASE) readingPens.add(attributes.id ?? '');
      if (name === 'br' && open) open.text += '\n';
      if (name !== 'p' && name !== 'text') return readingPens.has(attributes.p) ? undefined : open;
      checkEvents(lines.push({ line, ...timesOf(attributes), text: '' }));
      return lines.at(-1);
    },
    text(text, open) {
      if (open) open.text += text;
    },
  });
  return subtitlesOf(lines);
}

const Json3 = v.object({
  pens: v.optional(v.array(v.object({ rbRuby: v.optional(v.number(), 0) })), []),
  events: v.array(
    v.object({
      tStartMs: v.optional(v.number(), 0),
      dDurationMs: v.optional(v.number()),
      segs: v.optional(v.array(v.object({ utf8: v.optional(v.string(), ''), pPenId: v.optional(v.number(), 0) })), []),
    }),
  ),
});

/** Nothing if the data is not json3. */
export function readYouTubeJson(data: unknown): Subtitles | undefined {
  const parsed = v.safeParse(Json3, data, { abortEarly: true });
  if (!parsed.success || !parsed.output.events.some(({ segs }) => segs.length)) return undefined;
  const { pens, events } = parsed.output;
  return subtitlesOf(
    events.map(({ tStartMs: start, dDurationMs: duration = NaN, segs }, at) => {
      const text = segs.map(({ utf8, pPenId }) => (pens[pPenId]?.rbRuby > RUBY_BASE ? '' : utf8)).join('');
      return { line: at + 1, start, duration, text };
    }),
  );
}
