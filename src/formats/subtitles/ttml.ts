// TTML and its profiles (DFXP, IMSC, iTT, EBU-TT), as Netflix, Amazon and broadcasters hand them out.
import { Problem } from '../../base/errors';
import { walkElements, type Attributes, type Element } from '../elements';
import { checkEvents } from '../limits';
import { fileRefusals } from '../refusals';
import { plainEvent, type Look, type Subtitles, type UnreadableLine } from './event';
import { showingsAmong, withoutLingering } from './time';
import { timeUnitsOf, resolveTimes, timingOf, type TimedNode } from './ttml-times';

const READING_PARTS = new Set(['text', 'textContainer', 'delimiter']);
/** Others, such as `set`, may have times too, but those say nothing of when the text is shown. */
const TIMED = new Set(['body', 'div', 'p', 'span']);
const UNSEEN = new Set(['metadata', 'desc', 'title', 'image', 'rt', 'rp']);
/** A line break in the source, with its indent. Between characters of a script without spaces it stands for nothing. */
const UNSPACED_BREAK = /(?<=[\u3000-\u9fff\uff00-\uffef]) ?\0[\0 ]*(?=[\u3000-\u9fff\uff00-\uffef])/g;

interface Paragraph {
  readonly timing: TimedNode;
  readonly line: number;
  readonly look: Look;
  readonly language: string;
  /** With `\0` for each line break of the source. */
  text: string;
}

interface Scope {
  readonly timing: TimedNode;
  readonly paragraph?: Paragraph;
  /** The style, region or agent that is being defined. */
  readonly definition?: Record<string, string | undefined>;
  readonly isName?: boolean;
  readonly region?: string;
  readonly language: string;
  readonly unseen?: boolean;
  readonly preserve?: boolean;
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
  const whole: TimedNode = { children: [] };
  let clock = timeUnitsOf({});
  let isApple = false;
  let hasPictures = false;

  /** An element's attributes over those of the styles that it names. */
  const styled = (attributes: Attributes): Attributes =>
    Object.assign({}, ...(attributes.style?.split(/\s+/, 20) ?? []).map((id) => definitions.get(id)), attributes);

  function enter({ name, attributes, line }: Element, outer: Scope): Scope {
    const own = styled(attributes);
    if (name === 'tt') [clock, isApple] = [timeUnitsOf(attributes), 'itunes' in attributes];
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
    const timing = TIMED.has(name) ? timingOf(attributes, clock) : outer.timing;
    if (timing !== outer.timing) outer.timing.children.push(timing);
    const scope = {
      ...outer,
      timing,
      region: attributes.region ?? outer.region,
      language: attributes.lang ?? outer.language,
      unseen: outer.unseen || isHidden || UNSEEN.has(name),
      preserve: attributes.space ? attributes.space === 'preserve' : outer.preserve,
    };
    const { language, paragraph: open } = scope;
    if (name === 'p') {
      const look = lookOf({ ...definitions.get(scope.region ?? ''), ...own });
      if (own.agent) look.voice = definitions.get(own.agent)?.name;
      const paragraph = { line, timing, look, language, text: '' };
      checkEvents(paragraphs.push(paragraph));
      return { ...scope, paragraph };
    }
    if (open && name === 'br' && !scope.unseen) open.text += '\n';
    return scope;
  }

  walkElements<Scope>(source, 'xml', {
    root: { timing: whole, language: '' },
    enter,
    text(text, { paragraph, definition, isName, unseen, preserve }) {
      if (definition && isName) definition.name ??= text.trim();
      else if (paragraph && !unseen) paragraph.text += text.replace(/[\r\n]+[ \t]*/g, preserve ? '\n' : '\0');
    },
  });
  if (hasPictures && !paragraphs.some(({ text }) => /[^\s\0]/.test(text))) throw new Problem(fileRefusals.bitmap);
  resolveTimes(whole, isApple);
  return subtitlesOf(paragraphs);
}

function subtitlesOf(paragraphs: readonly Paragraph[]): Subtitles {
  const untilNext = showingsAmong(paragraphs.flatMap(({ timing }) => timing.start || []));
  const isMultilingual = paragraphs.some(({ language }) => language !== paragraphs[0].language);
  const unreadable: UnreadableLine[] = [];
  const events = paragraphs.flatMap(({ line, timing, look, language, text: written }) => {
    const { start = NaN, end = untilNext(start).end } = timing;
    const text = written.replace(UNSPACED_BREAK, '').replaceAll('\0', ' ').trim();
    if (start + end >= 0) return plainEvent(line, { start, end }, text, look, isMultilingual ? language : '');
    if (text) unreadable.push({ line, text: text.slice(0, 200) });
    return [];
  });
  return { events: withoutLingering(events), unreadable };
}
