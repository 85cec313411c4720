// One file's bytes to its events or paragraphs. Content decides the format; a name only admits prose.
import { Problem } from '../base/errors';
import { decode } from './decode';
import { checkEvents, checkSize, linesOf } from './limits';
import { isHtml, readHtml } from './prose/html';
import { readText, type Paragraph } from './prose/text';
import { foreignCause, refusals } from './refusals';
import { isAss, readAss } from './subtitles/ass';
import type { Subtitles } from './subtitles/event';
import { isTimeLine, readSrt, readVtt } from './subtitles/srt';

export type Content =
  | ({ readonly format: 'ass' | 'srt' | 'vtt' } & Subtitles)
  | { readonly format: 'text' | 'html'; readonly paragraphs: readonly Paragraph[] };

export interface Decoding {
  readonly encoding: string;
  /** So many characters are lost that the encoding must be another. */
  readonly garbled: boolean;
}

const HEAD = 4096;
const SUBTITLE_NAME = /\.(ass|ssa|srt|vtt|sub|smi)$/i;
const PAGE_NAME = /\.x?html?$/i;
const BITMAP_NAME = /\.(sup|idx|sub)$/i;

export function readFile(name: string, bytes: Uint8Array, chosen?: string): Content & Decoding {
  checkSize(bytes.length);
  const { text: padded, encoding } = decode(bytes, chosen);
  // An interrupted download leaves zeros at the end.
  let end = padded.length;
  while (padded[end - 1] === '\0') end--;
  const text = padded.slice(0, end);
  if (!/[^\s\0]/.test(text)) throw new Problem(refusals.empty);
  const cause = foreignCause(text.slice(0, HEAD));
  if (cause) throw new Problem(cause === refusals.binary && BITMAP_NAME.test(name) ? refusals.bitmap : cause);

  const content = readContent(name, text);
  const count = ('events' in content ? content.events : content.paragraphs).length;
  checkEvents(count);
  if (count) return { ...content, encoding, garbled: isGarbled(text) };
  const fault = 'events' in content && content.unreadable[0];
  throw new Problem(fault ? refusals.noTimes(fault.line) : refusals.noText);
}

function isGarbled(text: string): boolean {
  const head = text.slice(0, 100_000);
  const lost = head.split('\ufffd').length - 1;
  return lost > 10 && lost > head.replace(/[\0-~]+/g, '').length / 5;
}

function readContent(name: string, text: string): Content {
  const head = text.slice(0, HEAD).trimStart();
  if (isHtml(head) && SUBTITLE_NAME.test(name)) throw new Problem(refusals.webPage);
  if (isHtml(head)) return { format: 'html', paragraphs: readHtml(text) };

  const lines = linesOf(text);
  if (head.startsWith('WEBVTT')) return { format: 'vtt', ...readVtt(lines) };
  const telling = lines.find((line) => isAss(line) || isTimeLine(line));
  if (telling) return isAss(telling) ? { format: 'ass', ...readAss(lines) } : { format: 'srt', ...readSrt(lines) };
  if (SUBTITLE_NAME.test(name)) throw new Problem(refusals.unknown);
  if (PAGE_NAME.test(name)) return { format: 'html', paragraphs: readHtml(text) };
  return { format: 'text', paragraphs: readText(lines) };
}
