// ASS and SSA. Lines are sorted by their own keywords, since section headers and Format lines are often wrong or missing.
import type { Span } from '../../model/cue';
import { detach } from '../detach';
import { checkEvents } from '../limits';
import { unreadableLine, type Look, type SubtitleEvent, type Subtitles, type UnreadableLine } from './event';
import { generatedAmong } from './generated';
import { emptyLook, readOverrides, withoutBraces } from './overrides';
import { DEFAULT_SCREEN, PLAIN, readStyle, type Resolution, type Style } from './style';
import { readTime } from './time';

const EVENT_FIELDS = 'layer,start,end,style,name,marginl,marginr,marginv,effect,text'.split(',');
const USUAL_FORMAT = /^(layer|marked),start,end,style,(name|actor),marginl,marginr,marginv,effect,text$/;
const TEN_FIELDS = /^(?:[^,]*,){5}\d+,\d+,\d+,[^,]*,/;
/** Nearly every event is written so, and needs no mending. */
const USUAL_EVENT =
  /^(?:Dialogue|Comment): [^,]*,\d:\d\d:\d\d\.\d\d,\d:\d\d:\d\d\.\d\d,([^,]*),([^,]*),\d+,\d+,\d+,(fx|karaoke|),(?!,)/;
/** A comma in the name, or a fourth margin, puts the margins and the effect one field late. */
const ONE_TOO_MANY = /^((?:[^,]*,){4}[^,]*),[^,{]*(,\d+,\d+,\d+,,)/;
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

/** An event whose text is parsed last, once it is known whether a template made it. */
type Written = { -readonly [Field in keyof SubtitleEvent]: SubtitleEvent[Field] } & { readonly voice: string };

const UNREAD: Look = emptyLook();

function writtenEvent(
  index: number,
  comment: boolean,
  time: Span,
  style: string,
  voice: string,
  effect: string,
  raw: string,
): Written {
  return { line: index + 1, time, raw, text: '', voice, style, look: UNREAD, comment, effect, generated: false };
}

/** What each character of `0:00:00.00` counts for, in milliseconds. */
const PLACE_VALUES = [3_600_000, 0, 600_000, 60_000, 0, 10_000, 1000, 0, 100, 10];
const ZERO = '0'.charCodeAt(0);

function timeAt(line: string, from: number): number {
  let time = 0;
  for (let at = 0; at < PLACE_VALUES.length; at++) time += (line.charCodeAt(from + at) - ZERO) * PLACE_VALUES[at];
  return time;
}

export function readAss(lines: readonly string[]): Subtitles {
  const found: (Written | EventLine)[] = [];
  const unreadable: UnreadableLine[] = [];
  const styles = new Map<string, Style>();
  const screen: Resolution = { ...DEFAULT_SCREEN };
  const styleName = styleNames();
  let eventFields = EVENT_FIELDS;
  let styleFields = ['name', 'fontname', 'fontsize'];
  let amongEvents = false;

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index].trimStart();
    const usual = eventFields === EVENT_FIELDS && USUAL_EVENT.exec(line);
    if (usual) {
      const from = line.indexOf(',') + 1;
      const time = { start: timeAt(line, from), end: timeAt(line, from + PLACE_VALUES.length + 1) };
      const raw = line.slice(usual[0].length);
      checkEvents(found.push(writtenEvent(index, line[0] === 'C', time, styleName(usual[1]), usual[2], usual[3], raw)));
      continue;
    }
    const colon = line.indexOf(':');
    const keyword = line.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const value = line.slice(colon + 1);

    if (keyword === 'dialogue' || keyword === 'comment') {
      // Editors write their ten fields under whatever Format line a converter left.
      const fields = eventFields.length < 9 && TEN_FIELDS.test(value) ? EVENT_FIELDS : eventFields;
      const mended = fields === EVENT_FIELDS ? value.replace(ONE_TOO_MANY, '$1$2') : value;
      checkEvents(found.push({ index, comment: keyword === 'comment', value: mended, fields }));
    } else if (keyword === 'format') {
      const fields = value.split(',', 50).map((field) => field.trim().toLowerCase());
      if (!fields.includes('start')) styleFields = fields;
      else eventFields = USUAL_FORMAT.test(fields.join(',')) ? EVENT_FIELDS : fields;
    } else if (keyword === 'style') {
      const values = value.split(',');
      styles.set(styleName(values[0]), readStyle(values, styleFields));
    } else if (keyword === 'playresx') screen.width = +value || screen.width;
    else if (keyword === 'playresy') screen.height = +value || screen.height;
    else if (KNOWN_SECTION.test(line)) amongEvents = /^\[events/i.test(line);
    else if (amongEvents && /^[^;\0]/.test(line)) unreadable.push(unreadableLine(lines, index));
  }

  const isEffect = effectsAmong(found.filter((entry) => 'fields' in entry));
  const events: Written[] = [];
  for (const entry of found) {
    const event = 'fields' in entry ? readEvent(entry, isEffect, styleName) : entry;
    if (event) events.push(event);
    else if ('fields' in entry && !entry.comment) unreadable.push(unreadableLine(lines, entry.index));
  }
  const isGenerated = generatedAmong(events);
  for (const event of events) {
    event.generated = isGenerated(event);
    if (event.generated) event.text = withoutBraces(event.raw);
    else {
      const { text, look } = readOverrides(event.raw, styles.get(event.style) ?? PLAIN, screen, styles);
      look.voice = event.voice.trim() || undefined;
      event.text = text;
      event.look = look;
    }
  }
  return { events, unreadable: unreadable.sort((a, b) => a.line - b.line) };
}

/** Gives all the events of a style one string for its name, which is quick to look up and holds no part of the file. */
function styleNames(): (written: string) => string {
  const names = new Map<string, string>();
  let last = '';
  let name = '';
  return (written) => {
    if (written === last) return name;
    if (!names.has(written)) names.set(written, detach(written.trim().replace(/^\*/, '')));
    return (name = names.get((last = written))!);
  };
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

function readEvent(
  { value, index, comment, fields }: EventLine,
  isEffect: EffectTest,
  styleName: (written: string) => string,
): Written | undefined {
  const values = fieldsBeforeText(value, fields, isEffect);
  const field = (name: string): string => values[fields.indexOf(name)]?.trim() ?? '';
  const start = readTime(field('start'));
  const end = readTime(field('end'));
  if (start === undefined || end === undefined) return undefined;
  // With an empty field too many, libass shows a comma that nobody meant.
  const raw = value.slice(values.join(',').length + 1).replace(/^,(?!,)/, '');
  const [style, voice] = [styleName(field('style')), field('name') || field('actor')];
  return writtenEvent(index, comment, { start, end }, style, voice, field('effect').toLowerCase(), raw);
}
