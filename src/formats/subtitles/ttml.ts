// TTML and its profiles (DFXP, IMSC, iTT, EBU-TT), as Netflix, Amazon and broadcasters hand them out.
import { Problem } from '../../base/errors';
import { walkElements, type Attributes, type Element } from '../elements';
import { checkEvents } from '../limits';
import { refusals } from '../refusals';
import { plainEvent, type Look, type Subtitles, type UnreadableLine } from './event';
import { showingsAmong } from './time';

const CLOCK_TIME = /^(?:(\d+):)?(\d+):(\d+(?:[.,]\d+)?)(?:[:;](\d+)(?:\.\d+)?)?$/;
const OFFSET_TIME = /^(\d*\.?\d+)(h|m|s|ms|f|t|)$/;
const READING_PARTS = new Set(['text', 'textContainer', 'delimiter']);
const UNSEEN = new Set(['metadata', 'desc', 'title', 'image', 'rt', 'rp']);
/** A line break in the source, with its indent. Between characters of a script without spaces it stands for nothing. */
const UNSPACED_BREAK = /(?<=[\u3000-\u9fff\uff00-\uffef]) ?\0[\0 ]*(?=[\u3000-\u9fff\uff00-\uffef])/g;

/** Milliseconds from a time expression, at the rates that the root element gives. NaN if it is none. */
type Clock = (expression: string) => number;

function clockOf({ frameRate, frameRateMultiplier = '1 1', tickRate, timeBase, dropMode }: Attributes): Clock {
  const [numerator, denominator] = frameRateMultiplier
    .trim()
    .split(/[\s:]+/)
    .map(Number);
  const slowing = denominator / numerator || 1;
  const frame = (1000 * slowing) / (Number(frameRate) || 30);
  const tick = 1000 / Number(tickRate) || (frameRate ? frame : 1000);
  // A timecode counts frames, so its seconds are longer than real ones unless it drops some.
  const second = timeBase === 'smpte' && !dropMode?.startsWith('drop') ? 1000 * slowing : 1000;
  const units: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, '': 1000, ms: 1, f: frame, t: tick };
  return (expression) => {
    const offset = OFFSET_TIME.exec(expression.trim());
    if (offset) return Math.round(+offset[1] * units[offset[2]]);
    const [, hours = 0, minutes = NaN, seconds = '', frames = 0] = CLOCK_TIME.exec(expression.trim()) ?? [];
    return Math.round(((+hours * 60 + +minutes) * 60 + +seconds.replace(',', '.')) * second + +frames * frame);
  };
}

interface Times {
  start?: number;
  end?: number;
}

interface Paragraph extends Times {
  readonly line: number;
  readonly look: Look;
  readonly language: string;
  /** With `\0` for each line break of the source. */
  text: string;
}

interface Scope extends Readonly<Times> {
  readonly paragraph?: Paragraph;
  /** The style, region or agent that is being defined. */
  readonly definition?: Record<string, string | undefined>;
  readonly isName?: boolean;
  readonly region?: string;
  readonly language: string;
  readonly unseen?: boolean;
  readonly preserve?: boolean;
}

/** An element's times count from its parent's start. */
function timesOf({ begin, end, dur }: Attributes, outer: Times, clock: Clock): Times {
  const origin = outer.start ?? 0;
  // Some exporters give a span its paragraph's times again, as if they counted from zero.
  const base = begin && outer.end !== undefined && origin + clock(begin) >= outer.end ? 0 : origin;
  const start = begin ? base + clock(begin) : outer.start;
  return { start, end: end ? base + clock(end) : dur ? (start ?? 0) + clock(dur) : outer.end };
}

function lookOf({ origin = '', extent = '', displayAlign = 'before', writingMode = '' }: Attributes): Look {
  const [top, height] = [origin, extent].map((pair) => Number(/([\d.]+)%$/.exec(pair.trim())?.[1]) / 100);
  if (Number.isNaN(top) || writingMode.startsWith('tb')) return {};
  const depth = top + (height || 0) * (displayAlign === 'after' ? 1 : displayAlign === 'center' ? 0.5 : 0);
  return { depth, row: depth < 0.3 ? 'top' : undefined };
}

export function readTtml(source: string): Subtitles {
  const definitions = new Map<string, Attributes>();
  const paragraphs: Paragraph[] = [];
  let clock = clockOf({});
  let hasPictures = false;

  /** An element's attributes over those of the styles that it names. */
  const styled = (attributes: Attributes): Attributes =>
    Object.assign({}, ...(attributes.style?.split(/\s+/, 20) ?? []).map((id) => definitions.get(id)), attributes);

  function enter({ name, attributes, line }: Element, outer: Scope): Scope {
    const own = styled(attributes);
    if (name === 'tt') clock = clockOf(attributes);
    if (outer.definition) {
      if (name === 'style') Object.assign(outer.definition, own);
      return { ...outer, isName: name === 'name' };
    }
    if (name === 'style' || name === 'region' || name === 'agent') {
      const definition = { ...own };
      definitions.set(attributes.id ?? '', definition);
      return { ...outer, definition };
    }
    hasPictures ||= name === 'image' || 'backgroundImage' in own;
    const isHidden = own.display === 'none' || own.visibility === 'hidden' || READING_PARTS.has(own.ruby ?? '');
    const scope = {
      ...outer,
      ...timesOf(attributes, outer, clock),
      region: attributes.region ?? outer.region,
      language: attributes.lang ?? outer.language,
      unseen: outer.unseen || isHidden || UNSEEN.has(name),
      preserve: attributes.space ? attributes.space === 'preserve' : outer.preserve,
    };
    const { start, end, language, paragraph: open } = scope;
    if (name === 'p') {
      const look = lookOf({ ...definitions.get(scope.region ?? ''), ...own });
      if (own.agent) look.voice = definitions.get(own.agent)?.name;
      const paragraph = { line, start, end, look, language, text: '' };
      checkEvents(paragraphs.push(paragraph));
      return { ...scope, paragraph };
    }
    if (open && name === 'br' && !scope.unseen) open.text += '\n';
    // A paragraph may leave its times to its spans.
    if (open) open.start ??= start;
    if (open && end !== undefined && outer.end === undefined) open.end = Math.max(open.end ?? 0, end);
    return scope;
  }

  walkElements<Scope>(source, 'xml', {
    root: { language: '' },
    enter,
    text(text, { paragraph, definition, isName, unseen, preserve }) {
      if (definition && isName) definition.name ??= text.trim();
      else if (paragraph && !unseen) paragraph.text += text.replace(/[\r\n]+[ \t]*/g, preserve ? '\n' : '\0');
    },
  });
  if (hasPictures && !paragraphs.some(({ text }) => /[^\s\0]/.test(text))) throw new Problem(refusals.bitmap);
  return subtitlesOf(paragraphs);
}

function subtitlesOf(paragraphs: readonly Paragraph[]): Subtitles {
  const untilNext = showingsAmong(paragraphs.flatMap(({ start }) => start || []));
  const isMultilingual = paragraphs.some(({ language }) => language !== paragraphs[0].language);
  const unreadable: UnreadableLine[] = [];
  const events = paragraphs.flatMap(
    ({ line, start = NaN, end = untilNext(start).end, look, language, text: written }) => {
      const text = written.replace(UNSPACED_BREAK, '').replaceAll('\0', ' ').trim();
      if (start + end >= 0) return plainEvent(line, { start, end }, text, look, isMultilingual ? language : '');
      if (text) unreadable.push({ line, text: text.slice(0, 200) });
      return [];
    },
  );
  return { events, unreadable };
}
