// ASS and SSA. A line is told by its own keyword, so a missing or stray section header loses nothing.
import type { SubtitleEvent, Subtitles, UnreadableLine } from './event';
import { readOverrides, type Screen, type Style } from './overrides';
import { readTime } from './time';

const EVENT_FIELDS = 'layer,start,end,style,name,marginl,marginr,marginv,effect,text'.split(',');
const PLAIN: Style = { fontSize: 20, scaleY: 100, top: false };

export const isAss = (text: string): boolean =>
  /^[ \t]*(\[script info\]|\[events\]|dialogue:[^,\r\n]*,\s?\d+:)/im.test(text);

export function readAss(lines: readonly string[]): Subtitles {
  const events: SubtitleEvent[] = [];
  const unreadable: UnreadableLine[] = [];
  const styles = new Map<string, Style>();
  const screen: Screen = { width: 384, height: 288 };
  let eventFields = EVENT_FIELDS;
  let styleFields = ['name', 'fontname', 'fontsize'];
  let section = '';

  for (const [index, written] of lines.entries()) {
    const line = written.trimStart();
    const colon = line.indexOf(':');
    const keyword = line.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const value = line.slice(colon + 1);

    if (keyword === 'dialogue' || keyword === 'comment') {
      const event = readEvent(value, eventFields, styles, screen);
      if (event) events.push({ ...event, line: index + 1, comment: keyword === 'comment' });
      else if (keyword === 'dialogue') unreadable.push({ line: index + 1, text: line });
    } else if (keyword === 'format') {
      const fields = value.split(',').map((field) => field.trim().toLowerCase());
      if (fields.includes('start')) eventFields = fields;
      else styleFields = fields;
    } else if (keyword === 'style') styles.set(...readStyle(value.split(','), styleFields));
    else if (keyword === 'playresx') screen.width = +value || screen.width;
    else if (keyword === 'playresy') screen.height = +value || screen.height;
    else if (line[0] === '[') section = line.trim().toLowerCase();
    else if (section === '[events]' && line && line[0] !== ';') unreadable.push({ line: index + 1, text: line });
  }
  return { events, unreadable };
}

const styleName = (written = ''): string => written.trim().replace(/^\*/, '');

function readStyle(values: readonly string[], fields: readonly string[]): [string, Style] {
  const number = (field: string): number => +values[fields.indexOf(field)];
  const alignment = number('alignment');
  // SSA, which has no scale, numbers the top row 5 to 7.
  const top = fields.includes('scaley') ? alignment >= 7 : alignment >= 5 && alignment <= 7;
  return [
    styleName(values[0]),
    { fontSize: number('fontsize') || PLAIN.fontSize, scaleY: number('scaley') || 100, top },
  ];
}

function readEvent(
  value: string,
  fields: readonly string[],
  styles: ReadonlyMap<string, Style>,
  screen: Screen,
): Omit<SubtitleEvent, 'line'> | undefined {
  const values = value.split(',', fields.length - 1);
  const field = (name: string): string => values[fields.indexOf(name)] ?? '';
  const start = readTime(field('start'));
  const end = readTime(field('end'));
  if (start === undefined || end === undefined) return undefined;
  const raw = value.slice(values.join(',').length + 1);
  const style = styleName(field('style'));
  const effect = field('effect').trim().toLowerCase();
  return { time: { start, end }, raw, style, effect, ...readOverrides(raw, styles.get(style) ?? PLAIN, screen) };
}
