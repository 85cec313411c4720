// The text of an SRT or WebVTT cue. Only known tags go: captions also wrap speech in < and >.
import { decodeHTMLStrict } from 'entities/decode';
import type { Span } from '../../model/cue';
import type { Look, SubtitleEvent } from './event';
import { DEFAULT_SCREEN, PLAIN, readOverrides } from './overrides';

const READING = /<(rt|rp)(?:\.[^<>]*)?>[^<]*(?:<\/\1>)?/gi;
const RUBY = /<\/?(?:ruby|rb)(?:\.[^\s<>]*)?>/gi;
const TAG = /<\/?(?:(?:[ibusc]|em|strong)(?:\.[^\s<>]*)? ?|(?:font|span|v|lang)(?:[\s.][^<>]*)?|[\d:]+\.\d{3})>/gi;
const BREAK = /<br ?\/?>|\\N/gi;
const OVERRIDES = /\{(?:(?:\\|[yYcC]:)[^{}]*|\/?[ibu])\}/g;
const VOICE = /<v(?:\.[^\s<>]*)? ([^<>]+)>/;
const COLOUR = /<font [^<>]{0,200}?color=["']?(#?\w+)/i;

export function readMarkup(raw: string): { text: string; look: Look } {
  if (!/[<{\\&]/.test(raw)) return { text: raw, look: {} };
  const { row, x, y, typeset, fades } = readOverrides(raw.match(OVERRIDES)?.join('') ?? '', PLAIN, DEFAULT_SCREEN).look;
  const bare = raw.replace(OVERRIDES, '').replace(TAG, '').replace(READING, '').replace(RUBY, '');
  const text = decodeHTMLStrict(bare.replace(BREAK, '\n').replaceAll('\\h', ' '));
  return { text, look: { row, x, y, typeset, fades, voice: VOICE.exec(raw)?.[1], colour: COLOUR.exec(raw)?.[1] } };
}

/** An event whose text may hold such markup. `known` is what its format says of its look. */
export function markedUpEvent(line: number, time: Span, raw: string, known: Look = {}): SubtitleEvent {
  const { text, look } = readMarkup(raw);
  return { line, time, raw, text, style: '', look: { ...look, ...known, voice: known.voice ?? look.voice } };
}
