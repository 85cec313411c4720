// The text of an SRT or WebVTT cue. Only known tags go: captions also wrap speech in < and >.
import { decodeHTMLStrict } from 'entities/decode';
import type { Span } from '../../model/cue';
import type { Look, SubtitleEvent } from './event';
import { readOverrides } from './overrides';
import { smallKanaIn, type SizedText } from './small-kana';
import { DEFAULT_SCREEN, PLAIN } from './style';

const READING = /<(rt|rp)(?:\.[^<>]*)?>[^<]*(?:<\/\1>)?/gi;
const RUBY = /<\/?(?:ruby|rb)(?:\.[^\s<>]*)?>/gi;
const TAG = /<\/?(?:(?:[ibusc]|em|strong)(?:\.[^\s<>]*)? ?|(?:font|span|v|lang)(?:[\s.][^<>]*)?|[\d:]+\.\d{3})>/gi;
const BREAK = /<br ?\/?>|\\N/gi;
const OVERRIDES = /\{(?:(?:\\|[yYcC]:)[^{}]*|\/?[ibu])\}/g;
const VOICE = /<v(?:\.[^\s<>]*)? ([^<>]+)>/;
const COLOUR = /<font [^<>]{0,200}?color=["']?(#?\w+)/i;
/** whisper.cpp colours each word by its confidence. */
// oxlint-disable-next-line no-control-regex
const TERMINAL_COLOUR = /\x1b\[[\d;]*m/g;
const FONT = /(<\/?font\b[^<>]*>)/i;
const FONT_SIZE = /\bsize=["']?(\d+)/i;
/** Sizes up to this are HTML's steps, and not heights. */
const LARGEST_STEP = 7;

const withoutMarkup = (raw: string): string =>
  decodeHTMLStrict(
    raw
      .replace(OVERRIDES, '')
      .replace(TAG, '')
      .replace(READING, '')
      .replace(RUBY, '')
      .replace(BREAK, '\n')
      .replaceAll('\\h', ' '),
  );

/** ffmpeg writes the sizes of ASS as nested font tags. Text outside them has no known size. */
function runsIn(raw: string): SizedText[] {
  const sizes: number[] = [];
  const runs: SizedText[] = [];
  for (const [at, part] of raw.split(FONT).entries()) {
    if (at % 2 === 0) runs.push({ text: withoutMarkup(part), size: sizes.at(-1) ?? 0 });
    else if (part[1] === '/') sizes.pop();
    else sizes.push(Number(FONT_SIZE.exec(part)?.[1] ?? sizes.at(-1) ?? 0));
  }
  return runs.filter(({ text }) => text.trim());
}

function sizesOf(raw: string): Look | undefined {
  if (!FONT_SIZE.test(raw)) return undefined;
  const runs = runsIn(raw);
  const largest = runs.reduce((most, { size }) => Math.max(most, size), 0);
  // Where only some of the text has a size, and that is kana, the rest is taken to be twice as large.
  if (runs.some(({ size }) => !size))
    return { smallKana: smallKanaIn(runs.map(({ text, size }) => ({ text, size: size || 2 * largest }))) };
  return { size: largest > LARGEST_STEP ? largest / DEFAULT_SCREEN.height : undefined, smallKana: smallKanaIn(runs) };
}

export function readMarkup(raw: string): { text: string; look: Look } {
  if (!/[<{\\&]/.test(raw)) return { text: raw, look: {} };
  const { row, x, y, typeset, fades } = readOverrides(raw.match(OVERRIDES)?.join('') ?? '', PLAIN, DEFAULT_SCREEN).look;
  const [voice, colour] = [VOICE.exec(raw)?.[1], COLOUR.exec(raw)?.[1]];
  return { text: withoutMarkup(raw), look: { row, x, y, typeset, fades, voice, colour, ...sizesOf(raw) } };
}

/** An event whose text may hold such markup. `known` is what its format says of its look. */
export function markedUpEvent(line: number, time: Span, raw: string, known: Look = {}): SubtitleEvent {
  const { text, look } = readMarkup(raw.replace(TERMINAL_COLOUR, ''));
  return { line, time, raw, text, style: '', look: { ...look, ...known, voice: known.voice ?? look.voice } };
}
