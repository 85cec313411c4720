// ASS and SSA. Lines are sorted and mended here, by their own keywords, because ass-compiler silently drops what follows a
// stray section header, the text of a line one field short, and line numbers. It parses each event's text.
import { checkEvents } from '../limits';
import { unreadableLine, type Look, type SubtitleEvent, type Subtitles, type UnreadableLine } from './event';
import { generatedAmong } from './generated';
import { DEFAULT_SCREEN, PLAIN, readOverrides, withoutBraces, type Screen, type Style } from './overrides';
import { readTime } from './time';

const EVENT_FIELDS = 'layer,start,end,style,name,marginl,marginr,marginv,effect,text'.split(',');
const KNOWN_SECTION = /^\[(script info|v4\+* styles\+?|events|fonts|graphics|aegisub [a-z ]+)\]/i;
/** What the fields before the text may hold. A value that does not fit is the text, come early. */
const FITS: Record<string, RegExp> = {
  marginl: /^\s*-?[\d.]*\s*$/,
  marginr: /^\s*-?[\d.]*\s*$/,
  marginv: /^\s*-?[\d.]*\s*$/,
  effect: /^[^{]*$/,
};

export const isAss = (line: string): boolean => /^\s*(\[script info\]|dialogue ?:[^,]*, ?\d+:)/i.test(line);

/** An event before its text is parsed. */
type Written = Omit<SubtitleEvent, 'text' | 'look'> & { readonly voice?: string };

export function readAss(lines: readonly string[]): Subtitles {
  const events: Written[] = [];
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
      const event = readEvent(value, index + 1, keyword === 'comment', eventFields);
      if (event) checkEvents(events.push(event));
      else if (keyword === 'dialogue') unreadable.push(unreadableLine(lines, index));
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
  return { events: events.map(withText), unreadable };
}

const styleName = (written: string): string => written.trim().replace(/^\*/, '');

function readStyle(values: readonly string[], fields: readonly string[]): [string, Style] {
  const number = (field: string): number => +values[fields.indexOf(field)];
  const alignment = number('alignment');
  // SSA, which has no scale, numbers the top row 5 to 7.
  const top = fields.includes('scaley') ? alignment >= 7 : alignment >= 5 && alignment <= 7;
  const fontSize = number('fontsize') || PLAIN.fontSize;
  return [styleName(values[0]), { fontSize, scaleY: number('scaley') || PLAIN.scaleY, top }];
}

/** The fields before the text. The last one read is never followed by a comma, so a short line keeps its text. */
function fieldsBeforeText(value: string, fields: readonly string[]): string[] {
  const values = value.split(',', fields.length).slice(0, -1);
  const misfit = values.findIndex((field, at) => FITS[fields[at]]?.test(field) === false);
  if (misfit >= 0) return values.slice(0, misfit);
  return fields[values.length - 1] === 'effect' && isSpeech(values.at(-1)!, value) ? values.slice(0, -1) : values;
}

/** Whether what stands in the Effect field is the text up to its first comma: effects are named in ASCII, as one word or a known phrase. */
function isSpeech(effect: string, value: string): boolean {
  if (!effect || /^\s*(fx|karaoke|template|code|banner|scroll)/i.test(effect)) return false;
  return /[^ -~]/.test(effect) ? !value.includes(`${effect},{`) : value.includes(`${effect}, `);
}

function readEvent(value: string, line: number, comment: boolean, fields: readonly string[]): Written | undefined {
  const values = fieldsBeforeText(value, fields);
  const field = (name: string): string => values[fields.indexOf(name)]?.trim() ?? '';
  const start = readTime(field('start'));
  const end = readTime(field('end'));
  if (start === undefined || end === undefined) return undefined;
  const raw = value.slice(values.join(',').length + 1);
  const voice = field('name') || field('actor') || undefined;
  return {
    line,
    time: { start, end },
    raw,
    style: styleName(field('style')),
    comment,
    effect: field('effect').toLowerCase(),
    voice,
  };
}
