// ASS and SSA. Lines are sorted and mended here, by their own keywords, because ass-compiler silently drops what follows a
// stray section header, the text of a line one field short, and line numbers. It parses the override tags.
import { checkEvents } from '../limits';
import { unreadableLine, type Look, type SubtitleEvent, type Subtitles, type UnreadableLine } from './event';
import { generatedAmong } from './generated';
import {
  DEFAULT_SCREEN,
  PLAIN,
  readOverrides,
  rowOf,
  rowOfSsa,
  withoutBraces,
  type Screen,
  type Style,
} from './overrides';
import { readTime } from './time';

const EVENT_FIELDS = 'layer,start,end,style,name,marginl,marginr,marginv,effect,text'.split(',');
const TEN_FIELDS = /^(?:[^,]*,){5}\d+,\d+,\d+,[^,]*,/;
const KNOWN_SECTION = /^\[(script info|v4\+* styles\+?|events|fonts|graphics|aegisub [a-z ]+)\]/i;
const NAMED_EFFECT = /^\s*(fx|karaoke|template|code|banner|scroll)/i;
/** What the fields before the text may hold. A value that does not fit is the text, come early. */
const FITS: Record<string, RegExp> = {
  marginl: /^\s*-?[\d.]*\s*$/,
  marginr: /^\s*-?[\d.]*\s*$/,
  marginv: /^\s*-?[\d.]*\s*$/,
  effect: /^[^{]*$/,
};

export const isAss = (line: string): boolean => /^\s*(\[script info\]|dialogue ?:[^,]*, ?\d+:)/i.test(line);

interface EventLine {
  readonly index: number;
  readonly comment: boolean;
  /** What follows the keyword. */
  readonly value: string;
  readonly fields: readonly string[];
}

/** An event before its text is parsed. */
type Written = Omit<SubtitleEvent, 'text' | 'look'> & { readonly voice?: string };

export function readAss(lines: readonly string[]): Subtitles {
  const eventLines: EventLine[] = [];
  const unreadable: UnreadableLine[] = [];
  const styles = new Map<string, Style>();
  const screen: Screen = { ...DEFAULT_SCREEN };
  let eventFields = EVENT_FIELDS;
  let styleFields = ['name', 'fontname', 'fontsize'];
  let amongEvents = false;

  for (const [index, written] of lines.entries()) {
    const line = written.trimStart();
    const colon = line.indexOf(':');
    const keyword = line.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const value = line.slice(colon + 1);

    if (keyword === 'dialogue' || keyword === 'comment') {
      // Editors write their ten fields under whatever Format line a converter left.
      const fields = eventFields.length < 9 && TEN_FIELDS.test(value) ? EVENT_FIELDS : eventFields;
      checkEvents(eventLines.push({ index, comment: keyword === 'comment', value, fields }));
    } else if (keyword === 'format') {
      const fields = value.split(',', 50).map((field) => field.trim().toLowerCase());
      if (fields.includes('start')) eventFields = fields;
      else styleFields = fields;
    } else if (keyword === 'style') styles.set(...readStyle(value.split(','), styleFields));
    else if (keyword === 'playresx') screen.width = +value || screen.width;
    else if (keyword === 'playresy') screen.height = +value || screen.height;
    else if (KNOWN_SECTION.test(line)) amongEvents = /^\[events/i.test(line);
    else if (amongEvents && /^[^;\0]/.test(line)) unreadable.push(unreadableLine(lines, index));
  }

  const isEffect = effectsAmong(eventLines);
  const events = eventLines.flatMap((eventLine) => {
    const event = readEvent(eventLine, isEffect);
    if (!event && !eventLine.comment) unreadable.push(unreadableLine(lines, eventLine.index));
    return event ?? [];
  });
  const isGenerated = generatedAmong(events);
  const withText = (event: Written): SubtitleEvent => {
    const { line, time, raw, style, comment, effect, voice } = event;
    const generated = isGenerated(event);
    const { text, look } = generated
      ? { text: withoutBraces(raw), look: {} as Look }
      : readOverrides(raw, styles.get(style) ?? PLAIN, screen);
    look.voice = voice;
    return { line, time, raw, text, style, look, comment, effect, generated };
  };
  return { events: events.map(withText), unreadable: unreadable.sort((a, b) => a.line - b.line) };
}

const styleName = (written: string): string => written.trim().replace(/^\*/, '');

function readStyle(values: readonly string[], fields: readonly string[]): [string, Style] {
  const number = (field: string): number => +values[fields.indexOf(field)];
  // SSA has no scale.
  const row = (fields.includes('scaley') ? rowOf : rowOfSsa)(number('alignment'));
  const fontSize = number('fontsize') || PLAIN.fontSize;
  return [styleName(values[0]), { fontSize, scaleY: number('scaley') || PLAIN.scaleY, row }];
}

type EffectTest = (value: string) => boolean;

/** An effect that is not in ASCII must recur, in a file with no line that is plainly short. Else it is the start of a text. */
function effectsAmong(eventLines: readonly EventLine[]): EffectTest {
  const counts = new Map<string, number>();
  let anyShort = false;
  for (const { value, fields } of eventLines) {
    const values = value.split(',', fields.length);
    const effect = values[fields.indexOf('effect')];
    anyShort ||= values.length === fields.length - 1;
    counts.set(effect, (counts.get(effect) ?? 0) + 1);
  }
  return (effect) => !/[^ -~]/.test(effect) || (!anyShort && counts.get(effect)! > 1);
}

/** The fields before the text. Only a value with a comma after it is a field, so a short line keeps its text. */
function fieldsBeforeText(value: string, fields: readonly string[], isEffect: EffectTest): string[] {
  const values = value.split(',', fields.length).slice(0, -1);
  const misfit = values.findIndex((field, at) => FITS[fields[at]]?.test(field) === false);
  if (misfit >= 0) return values.slice(0, misfit);
  const effect = fields[values.length - 1] === 'effect' ? values.at(-1) : '';
  if (!effect || NAMED_EFFECT.test(effect)) return values;
  // In a short line whose text has a comma, the text's start stands where the effect should.
  const rest = value.slice(values.join(',').length);
  const isText = /^, \S/.test(rest) || (/\d$/.test(effect) && /^,\d{3}/.test(rest)) || !isEffect(effect);
  return isText ? values.slice(0, -1) : values;
}

function readEvent({ value, index, comment, fields }: EventLine, isEffect: EffectTest): Written | undefined {
  const values = fieldsBeforeText(value, fields, isEffect);
  const field = (name: string): string => values[fields.indexOf(name)]?.trim() ?? '';
  const start = readTime(field('start'));
  const end = readTime(field('end'));
  if (start === undefined || end === undefined) return undefined;
  const raw = value.slice(values.join(',').length + 1);
  const voice = field('name') || field('actor') || undefined;
  return {
    line: index + 1,
    time: { start, end },
    raw,
    style: styleName(field('style')),
    comment,
    effect: field('effect').toLowerCase(),
    voice,
  };
}
