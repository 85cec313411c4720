// A video's subtitle track, written out again as the ASS, SRT or WebVTT file that it was made from.
import { Unzlib } from 'fflate';
import { Problem } from '../../base/errors';
import type { InputFile } from '../../model/input';
import { messages } from './messages';

export interface Block {
  start: number;
  duration?: number;
  bytes: Uint8Array;
}

export interface MatroskaTrack {
  number: number;
  codec: string;
  language: string;
  /** An ASS file's styles. */
  header?: Uint8Array;
  zlib?: boolean;
  packedHeader?: boolean;
  /** Bytes that every block began with, stored once. */
  prefix?: Uint8Array;
  blocks: Block[];
}

interface Line {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** For a block that does not say how long it shows. */
const USUAL_DURATION = 2000;

/** `HH:MM:SS.mmm`. */
const clock = (milliseconds: number): string => new Date(Math.round(milliseconds) % 864e5).toISOString().slice(11, 23);

/** A block reads `order,layer,style,…,text`. */
function writeAss(lines: readonly Line[], header: string): string {
  const time = (milliseconds: number) => clock(milliseconds + 5).slice(0, -1);
  const events = lines
    .toSorted((a, b) => parseInt(a.text) - parseInt(b.text))
    .map(({ start, end, text }) => {
      const [, layer, ...fields] = text.replace(/\r?\n/g, '\\N').split(',');
      return `Dialogue: ${layer || 0},${time(start)},${time(end)},${fields.join(',')}\n`;
    });
  const format = 'Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text';
  // The header's own events section holds the comments, among them the source lines of karaoke.
  return `${header.trimEnd()}\n\n[Events]\n${format}\n${events.join('')}`;
}

const cues = (lines: readonly Line[], point: string): string =>
  lines
    .map(
      ({ start, end, text }, at) =>
        `${at + 1}\n${`${clock(start)} --> ${clock(end)}`.replaceAll('.', point)}\n${text}\n\n`,
    )
    .join('');

const writeVtt = (lines: readonly Line[]): string => `WEBVTT\n\n${cues(lines, '.')}`;
/** As ffmpeg writes it, a block's first two lines are the cue's identifier and settings. */
const withoutHeading = (line: Line): Line => ({ ...line, text: line.text.replace(/^.*\r?\n.*\r?\n/, '') });

const WRITERS = [
  { codec: /^S_(TEXT\/)?(ASS|SSA)$/, extension: 'ass', write: writeAss },
  { codec: /^S_TEXT\/(UTF8|ASCII)$/, extension: 'srt', write: (lines: readonly Line[]) => cues(lines, ',') },
  { codec: /^S_TEXT\/WEBVTT$/, extension: 'vtt', write: writeVtt },
  {
    codec: /^D_WEBVTT\/(SUBTITLES|CAPTIONS)$/,
    extension: 'vtt',
    write: (lines: readonly Line[]) => writeVtt(lines.map(withoutHeading)),
  },
];

const writerOf = (track: MatroskaTrack) => WRITERS.find(({ codec }) => codec.test(track.codec));

export const isText = (track: MatroskaTrack): boolean => writerOf(track) !== undefined;

/** Small enough that one step cannot unpack to more than a few megabytes. */
const INFLATE_STEP = 4096;

export function trackFile(track: MatroskaTrack, room: number): InputFile {
  const decoder = new TextDecoder();
  function textOf(bytes: Uint8Array, packed?: boolean): string {
    let text = '';
    const take = (chunk: Uint8Array) => {
      if ((room -= chunk.length) < 0) throw new Problem(messages.largeContent);
      text += decoder.decode(chunk, { stream: true });
    };
    if (packed && track.zlib) {
      const stream = new Unzlib(take);
      for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
        stream.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
      }
    } else {
      if (packed && track.prefix) take(track.prefix);
      take(bytes);
    }
    return (text + decoder.decode()).replaceAll('\0', '');
  }

  const { extension, write } = writerOf(track)!;
  try {
    const lines = track.blocks.map(({ start, duration = USUAL_DURATION, bytes }) => ({
      start,
      end: start + duration,
      text: textOf(bytes, true),
    }));
    const text = write(lines, track.header ? textOf(track.header, track.packedHeader) : '');
    const tags = [`track${track.number}`, track.language.replace('und', ''), extension];
    return { path: tags.filter(Boolean).join('.'), blob: new Blob([text]) };
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(messages.damagedVideo);
  }
}
