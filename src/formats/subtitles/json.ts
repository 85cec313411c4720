// Bilibili's subtitles and recognisers' results. Each is a list of objects with times and a text, under its maker's names.
import { checkEvents } from '../limits';
import type { Subtitles, UnreadableLine } from './event';
import { markedUpEvent } from './markup';
import { isTime, readSpans, withoutLingering, type WrittenTimes } from './time';

const words = (list: string): string[] => list.split(' ');

const WORD_LISTS = words('words wordsegments items result elements');
/** The names of such lists, in lower case and without underscores. Sentences come before words. `''` is the file itself. */
const LISTS = [
  ...words('body sentences sentenceinfo segments audiosegments utterances recognizedphrases phrases transcription'),
  ...words('resultdetail chunks cues subtitles captions snippets transcript paragraphs events lines data results'),
  '',
  ...WORD_LISTS,
];
/** Paths within an item, the surest first. */
const FIELDS = {
  text: words(
    'text content sentence finalsentence transcript punctuatedword word value nbest.0.display alternatives.0.content',
  ),
  start: words(
    'start starttime startms startsec startseconds begin begintime from offsets.from timestamps.from timestamp.0 startoffset offset offsetmilliseconds ts',
  ),
  end: words('end endtime endms endsec endseconds to offsets.to timestamps.to timestamp.1 endoffset endts'),
  duration: words('duration dur durationmilliseconds'),
  speaker: words('speaker speakerlabel speakerid speakername'),
};
const MAX_DEPTH = 8;
/** Azure's times: `PT1M2.5S`. */
const ISO_DURATION = /^PT(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/;
/** SenseVoice and Whisper leave tokens such as `<|ja|>` and `[_TT_50]` in the text; Google adds a word's reading after `|`. */
const TOKENS = /<\|[^|<>]{1,20}\|>|\[_[A-Z]+_\d*\]|\|[ァ-ヺー,]+$/g;
/** Bilibili numbers places as a keypad does. */
const TOP_LOCATION = 7;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const plainKey = (key: string): string => key.toLowerCase().replaceAll('_', '');

/** An item's strings and numbers by their paths. Of a list it takes the first two, which may be a start and an end. */
function flatten(item: object, values = new Map<string, string>(), prefix = '', depth = 0): Map<string, string> {
  for (const [key, value] of Object.entries(Array.isArray(item) ? item.slice(0, 2) : item)) {
    const path = prefix + plainKey(key);
    if (typeof value === 'string' || typeof value === 'number') values.set(path, String(value));
    else if (isObject(value) && depth < 2) flatten(value, values, `${path}.`, depth + 1);
  }
  return values;
}

function timeIn(written?: string): string | undefined {
  const iso = ISO_DURATION.exec(written ?? '');
  if (!iso) return written && isTime(written) ? written : undefined;
  const [, hours = 0, minutes = 0, seconds = 0] = iso;
  return `${(+hours * 60 + +minutes) * 60 + +seconds}s`;
}

interface Item extends WrittenTimes {
  readonly line: number;
  text: string;
  readonly speaker?: string;
  readonly top: boolean;
}

function itemsIn(list: readonly unknown[], isWords: boolean): { items: Item[]; unreadable: UnreadableLine[] } {
  const [items, unreadable]: [Item[], UnreadableLine[]] = [[], []];
  for (const [at, object] of list.entries()) {
    if (!isObject(object)) continue;
    const values = flatten(Array.isArray(object) ? { start: object[0], end: object[1], text: object[2] } : object);
    const field = (name: keyof typeof FIELDS) => values.get(FIELDS[name].find((path) => values.has(path)) ?? '');
    const [text, start] = [field('text')?.replace(TOKENS, ''), timeIn(field('start'))];
    if (!text?.trim() || start === undefined) {
      const last = items.at(-1);
      // Recognisers give no time to punctuation, or to a word that they could not place.
      const isFragment = isWords || values.has('word') || (!!text?.trim() && !/[\p{L}\p{N}]/u.test(text));
      if (!isFragment) unreadable.push({ line: at + 1, text: [...values.values()].join(' ').slice(0, 200) });
      else if (last && text?.trim())
        last.text += /^[a-z\d]/i.test(text) && /[!-~]$/.test(last.text) ? ` ${text}` : text;
      continue;
    }
    const [end, duration] = [timeIn(field('end')), timeIn(field('duration'))];
    const top = Number(values.get('location')) >= TOP_LOCATION;
    checkEvents(items.push({ line: at + 1, text, start, end, duration, speaker: field('speaker'), top }));
  }
  return { items, unreadable };
}

/** Every list with this name, wherever it is. Of a recogniser's alternatives, only the first counts. */
function listsNamed(name: string, value: unknown, key = '', depth = 0): unknown[][] {
  if (!isObject(value) || depth > MAX_DEPTH) return [];
  // A list may be written as an object with its items' numbers for keys.
  if (key === name && !Array.isArray(value) && ('0' in value || '1' in value)) return [Object.values(value)];
  if (!Array.isArray(value))
    return Object.entries(value).flatMap(([inner, part]) =>
      isObject(part) ? listsNamed(name, part, plainKey(inner), depth + 1) : [],
    );
  if (key === name) return [value];
  const parts = key === 'alternatives' || key === 'nbest' ? value.slice(0, 1) : value;
  return parts.flatMap((part) => listsNamed(name, part, '#', depth + 1));
}

/** Nothing if the data holds no timed text. An event's line is its place in the list. */
export function readTimedJson(data: unknown): Subtitles | undefined {
  for (const name of LISTS) {
    const { items, unreadable } = itemsIn(listsNamed(name, data).flat(), WORD_LISTS.includes(name));
    if (!items.length) continue;
    const spans = readSpans(items);
    const events = items.map(({ line, text, speaker, top }, at) =>
      markedUpEvent(line, spans[at], text, { ...(speaker && { voice: speaker }), ...(top && { row: 'top' }) }),
    );
    return { events: withoutLingering(events), unreadable };
  }
  return undefined;
}

export const isJson = (head: string): boolean =>
  /^(?:\[\s*){0,3}\{\s*["}]|^\[\s*(?:\[(?![a-z]+:)|"[^"\n]*"\s*[,\]]|\]\s*$)/.test(head);

/** One value, or the list of a JSON Lines file. Nothing if the text is neither. */
export function parseJson(text: string): unknown {
  for (const source of [() => text, () => `[${text.trim().replace(/\}\s+\{/g, '},{')}]`]) {
    try {
      return JSON.parse(source());
    } catch {
      continue;
    }
  }
  return undefined;
}
