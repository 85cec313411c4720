// One file's bytes to its events or paragraphs. Content decides the format; a name only admits prose.
import { shareOf } from '../base/collections';
import { Problem } from '../base/errors';
import { decode } from './decode';
import { checkEvents, checkSize, linesOf } from './limits';
import { isHtml, readHtml } from './prose/html';
import { readText, type Paragraph } from './prose/text';
import { foreignCause, fileRefusals } from './refusals';
import { isAss, readAss } from './subtitles/ass';
import { unreadableLine, type Subtitles, type UnreadableLine } from './subtitles/event';
import { isJson, parseJson, readTimedJson } from './subtitles/json';
import { isLrcLine, readLrc } from './subtitles/lrc';
import { readSami } from './subtitles/sami';
import { isSbvTimeLine, readSbv } from './subtitles/sbv';
import { isTimeLine, readSrt, readVtt } from './subtitles/srt';
import { isTimedTable, readTimedTable } from './subtitles/timed-table';
import { readTranscript } from './subtitles/transcript';
import { readTtml } from './subtitles/ttml';
import { readYouTubeJson, readYouTubeXml } from './subtitles/youtube';

type SubtitleFormat =
  'ass' | 'srt' | 'vtt' | 'ttml' | 'youtube' | 'json' | 'sbv' | 'sami' | 'lrc' | 'table' | 'transcript';

export type Content =
  | ({ readonly format: SubtitleFormat } & Subtitles)
  | { readonly format: 'text' | 'html'; readonly paragraphs: readonly Paragraph[] };

export interface Decoding {
  readonly encoding: string;
  /** The lines that could not be parsed, or that have a damaged byte. */
  readonly unreadable: readonly UnreadableLine[];
}

const HEAD = 4096;
const SUBTITLE_NAME = /\.(ass|ssa|srt|vtt|sub|sa?mi|sbv|ttml2?|dfxp|itt|srv\d|ytt|json3|bcc|lrc|scc|stl)$/i;
const DATA_NAME = /\.(xml|jsonl?|ya?ml|toml|eaf|textgrid|m3u8?)$/i;
const PAGE_NAME = /\.x?html?$/i;
/** The name of a document's first element, without its prefix. */
const ROOT = /^(?:<\?[^<>]*>\s*|<!--[^]*?-->\s*|<!doctype[^<>]*>\s*){0,9}<(?:\w+:)?([a-z][\w.-]*)[\s/>]/i;
/** Times as only a program writes them, wherever they stand in a line. */
const MACHINE_TIME = /\d[:;]\d\d[:;]\d\d[.,:;]\d|\ds? ?--?> ?\d|<\|\d/;
/** A line that starts with a time, a frame number or a program's key. */
const DATA_LINE = /^\W{0,2}\d+:\d\d[:.]\d\d|^[[{]\d+[\]},][[{\d]|^\s{0,40}(?:- )?"?[a-z_]+"? ?[:=](?: |$)/;
const BITMAP_NAME = /\.(sup|idx|sub)$/i;

export function readFile(name: string, bytes: Uint8Array, chosen?: string): Content & Decoding {
  checkSize(bytes.length);
  const { text: padded, encoding } = decode(bytes, chosen);
  // An interrupted download leaves zeros at the end.
  let end = padded.length;
  while (padded[end - 1] === '\0') end--;
  const text = padded.slice(0, end);
  if (!/[^\s\0]/.test(text)) throw new Problem(fileRefusals.empty);
  const cause = foreignCause(text.slice(0, HEAD));
  if (cause) throw new Problem(cause === fileRefusals.binary && BITMAP_NAME.test(name) ? fileRefusals.bitmap : cause);

  const content = readContent(name, text);
  const count = ('events' in content ? content.events : content.paragraphs).length;
  checkEvents(count);
  const unparsed = 'events' in content ? content.unreadable : [];
  if (count) return { ...content, encoding, unreadable: withDamagedLines(unparsed, text) };
  throw new Problem(unparsed.length ? fileRefusals.noTimes(unparsed[0].line) : fileRefusals.noText);
}

function withDamagedLines(unparsed: readonly UnreadableLine[], text: string): readonly UnreadableLine[] {
  if (!text.includes('\ufffd')) return unparsed;
  const lines = text.split(/\r\r?\n|\r|\n/);
  const damaged = lines.flatMap((line, at) => (line.includes('\ufffd') ? [unreadableLine(lines, at)] : []));
  const byNumber = new Map([...damaged, ...unparsed].map((fault) => [fault.line, fault]));
  return [...byNumber.values()].sort((a, b) => a.line - b.line);
}

function readContent(name: string, text: string): Content {
  const head = text.slice(0, HEAD).trimStart();
  const root = ROOT.exec(head)?.[1].toLowerCase();
  if (root === 'tt') return { format: 'ttml', ...readTtml(text) };
  if (root === 'transcript' || root === 'timedtext') return { format: 'youtube', ...readYouTubeXml(text) };
  if (/<sami[\s>]|<sync\s+start/i.test(head)) return { format: 'sami', ...readSami(text) };
  if (isHtml(head) && SUBTITLE_NAME.test(name)) throw new Problem(fileRefusals.webPage);
  if (isHtml(head)) return { format: 'html', paragraphs: readHtml(text) };
  if (isJson(head) && !/^\[\d+:\d\d/m.test(head)) return readJson(text);
  if (root && DATA_NAME.test(name)) throw new Problem(fileRefusals.unknownMarkup(root));

  const lines = linesOf(text);
  const subtitles = head.startsWith('WEBVTT') ? { format: 'vtt' as const, ...readVtt(lines) } : readLines(name, lines);
  if (subtitles) return subtitles;
  if (SUBTITLE_NAME.test(name)) throw new Problem(fileRefusals.unknown);
  if (PAGE_NAME.test(name)) return { format: 'html', paragraphs: readHtml(text) };
  if (root && /<\/|\/>/.test(text)) throw new Problem(fileRefusals.unknownMarkup(root));
  if (DATA_NAME.test(name) || isData(lines)) throw new Problem(fileRefusals.unknownData);
  return { format: 'text', paragraphs: readText(lines) };
}

/** Whether the first bytes of a CSV, TSV or JSON Lines file are rows of times and one text. If `isCut`, the last is not whole. */
export function startsAsTimedRows(bytes: Uint8Array, isCut: boolean, encoding?: string): boolean {
  const lines = linesOf(decode(bytes, encoding).text).slice(0, isCut ? -1 : undefined);
  if (!isJson(lines[0] ?? '')) return isTimedTable(lines);
  return (
    readTimedJson(parseJson(lines.join('\n'))) !== undefined && !/"(?:zh|ja|translation|target)"\s*:/.test(lines[0])
  );
}

/** Whether a file that starts with this text is subtitles, whatever it is called. */
export function startsAsSubtitles(head: string): boolean {
  try {
    return 'events' in readContent('', head);
  } catch {
    return false;
  }
}

function readJson(text: string): Content {
  const data = parseJson(text);
  if (data === undefined) throw new Problem(fileRefusals.damagedJson);
  const fromYouTube = readYouTubeJson(data);
  if (fromYouTube) return { format: 'youtube', ...fromYouTube };
  const subtitles = readTimedJson(data);
  if (!subtitles) throw new Problem(fileRefusals.unknownJson);
  return { format: 'json', ...subtitles };
}

/** The formats that are made of lines. The first line that only one of them would have decides. */
function readLines(name: string, lines: readonly string[]): Content | undefined {
  for (const line of lines) {
    if (isAss(line)) return { format: 'ass', ...readAss(lines) };
    if (isTimeLine(line)) return { format: 'srt', ...readSrt(lines) };
    if (isSbvTimeLine(line)) return { format: 'sbv', ...readSbv(lines) };
  }
  if (/\.lrc$/i.test(name) || shareOf(firstLines(lines), isLrcLine) > 0.3) return { format: 'lrc', ...readLrc(lines) };
  const table = readTimedTable(lines);
  if (table) return { format: 'table', ...table };
  const transcript = readTranscript(lines);
  return transcript && { format: 'transcript', ...transcript };
}

const firstLines = (lines: readonly string[]): string[] => lines.slice(0, 200).filter((line) => line.trim());

function isData(lines: readonly string[]): boolean {
  const sample = firstLines(lines);
  return sample.length >= 3 && shareOf(sample, (line) => DATA_LINE.test(line) || MACHINE_TIME.test(line)) > 0.4;
}
