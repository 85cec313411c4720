import { TextDecoder } from '@exodus/bytes/encoding.js';
import { Problem } from '../../base/errors';
import { decode } from '../decode';
import { messages } from './messages';

const HEAD_BYTES = 2 ** 16;
const CHUNK_BYTES = 2 ** 18;
const MAX_LINE = 2 ** 20;
const LF = 0x0a;

export interface TextFile {
  /** Its first lines, to tell the format by. */
  readonly head: string;
  readonly encoding: string;
  /** Whole lines, each ending in LF whatever the file uses. */
  chunks(): AsyncGenerator<string>;
  /** Whether its bytes show, with no decoding, that no line is too long for `chunks`. */
  hasShortLines(): Promise<boolean>;
}

/** Told how many more bytes have been read. */
export type Advance = (bytes: number) => void;

const withLf = (text: string): string => (text.includes('\r') ? text.replace(/\r*\n|\r/g, '\n') : text);

export const linesOfChunk = (chunk: string): string[] => chunk.slice(0, -1).split('\n');

interface TextOptions {
  /** Chunks end anywhere: XML may be one long line. */
  readonly unbroken?: boolean;
  readonly encoding?: string;
}

export async function openText(
  blob: Blob,
  advance?: Advance,
  { unbroken, encoding: chosen }: TextOptions = {},
): Promise<TextFile> {
  const bytesAt = async (from: number, length: number) =>
    new Uint8Array(await blob.slice(from, Math.min(from + length, blob.size)).arrayBuffer());
  const start = await bytesAt(0, HEAD_BYTES);
  // A character cut in two would mislead the detector.
  const whole = blob.size > HEAD_BYTES ? start.findLastIndex((byte) => byte < 0x30) + 1 : start.length;
  const { text, encoding } = decode(start.subarray(0, whole || start.length), chosen);

  async function* chunks(): AsyncGenerator<string> {
    const decoder = new TextDecoder(encoding);
    let rest = '';
    for (let from = 0; from < blob.size; from += CHUNK_BYTES) {
      const bytes = await bytesAt(from, CHUNK_BYTES);
      advance?.(bytes.length);
      rest += decoder.decode(bytes, { stream: from + CHUNK_BYTES < blob.size });
      // A CR at the very end may be half of a CRLF.
      const end = unbroken ? rest.length : rest.lastIndexOf('\n') + 1 || rest.slice(0, -1).lastIndexOf('\r') + 1;
      if (end) yield withLf(rest.slice(0, end));
      rest = rest.slice(end);
      if (rest.length > MAX_LINE) throw new Problem(messages.longLine);
    }
    if (rest) yield withLf(`${rest}\n`);
  }

  async function hasShortLines(): Promise<boolean> {
    if (encoding.startsWith('utf-16')) return false;
    for (let from = MAX_LINE / 2; from + HEAD_BYTES < blob.size; from += MAX_LINE / 2)
      if (!(await bytesAt(from, HEAD_BYTES)).includes(LF)) return false;
    advance?.(blob.size);
    return true;
  }
  return { head: withLf(text), encoding, chunks, hasShortLines };
}
