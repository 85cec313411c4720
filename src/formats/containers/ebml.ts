// EBML, the nested elements that a Matroska video is made of, read through a small window that moves along the file.
import { Problem } from '../../base/errors';
import { messages } from './messages';

/** Each read is a round trip to another process in a browser, so they are few, and one ahead. */
const WINDOW = 2 ** 22;
/** An id, a size, and a block's track number. */
const LONGEST_HEAD = 4 + 8 + 8;

export interface EbmlElement {
  readonly id: number;
  readonly size: number;
  /** Its first bytes, which are at hand without reading. */
  readonly head: Uint8Array;
}

export const unsigned = (bytes: Uint8Array): number => bytes.reduce((value, byte) => value * 256 + byte, 0);

/** A number whose first byte tells its length by its leading zeros. */
export function variableNumber(bytes: Uint8Array, at = 0): { value: number; length: number } {
  const length = Math.clz32(bytes[at]) - 23;
  if (length > 8 || at + length > bytes.length) throw new Problem(messages.damagedVideo);
  let value = bytes[at] & (0xff >> length);
  for (let next = 1; next < length; next++) value = value * 256 + bytes[at + next];
  return { value, length };
}

export interface EbmlVisitor {
  /** A parent is entered and never left, so parents of unknown size, as in a recorded stream, need no care. */
  choose(element: EbmlElement): 'enter' | 'read' | 'skip' | 'stop';
  read(id: number, content: Uint8Array<ArrayBuffer>): void;
  /** How far the walk has come, in bytes. */
  reach(position: number): void;
}

export async function walk(blob: Blob, visitor: EbmlVisitor): Promise<void> {
  const bytesAt = async (from: number, size: number) =>
    new Uint8Array(await blob.slice(from, from + size).arrayBuffer());
  /** Windows overlap, so that an element's head lies whole in one of them. */
  function windowAt(start: number) {
    const bytes = bytesAt(start, WINDOW + LONGEST_HEAD);
    bytes.catch(() => {}); // The walk may end before it is awaited.
    return { start, bytes };
  }
  let [held, start, position] = [new Uint8Array(), 0, 0];
  let ahead = windowAt(0);
  while (position < blob.size) {
    if (Math.min(position + LONGEST_HEAD, blob.size) > start + held.length) {
      if (position >= ahead.start + WINDOW) ahead = windowAt(position);
      [held, start] = [await ahead.bytes, ahead.start];
      ahead = windowAt(start + WINDOW);
      visitor.reach(position);
    }
    const at = position - start;
    const idLength = variableNumber(held, at).length;
    const id = unsigned(held.subarray(at, at + idLength));
    const { value: size, length } = variableNumber(held, at + idLength);
    const from = at + idLength + length;
    const step = visitor.choose({ id, size, head: held.subarray(from, from + 8) });
    if (step === 'stop') return;
    position = start + from;
    if (step === 'enter') continue;
    if (position + size > blob.size) throw new Problem(messages.damagedVideo);
    if (step === 'read') {
      visitor.read(id, from + size <= held.length ? held.slice(from, from + size) : await bytesAt(position, size));
    }
    position += size;
  }
}
