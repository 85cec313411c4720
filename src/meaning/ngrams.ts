// A text's character n-grams, and the slots that hold their vectors. An n-gram is known only by its hash.
import { matchKey } from '../languages/pairs';

/** The model's languages, in the order in which it takes texts. */
const LANGUAGES = ['zh', 'ja'] as const;
export type ModelSide = 0 | 1;

const LONGEST_NGRAM = 4;
/** Text past this many characters is not read. No subtitle or sentence comes near it. */
export const LONGEST_TEXT = 1000;
/** Stands for a run of spaces and punctuation, and for either end of the text. */
export const BREAK = 0x20;
/** An n-gram may sit in any of this many slots, from the one that its hash names. */
export const PROBES = 4;

const folded = LANGUAGES.map(() => new Uint16Array(0x10000));

function fold(character: string, side: ModelSide): number {
  const key = matchKey(character, LANGUAGES[side]);
  return /[\p{L}\p{N}\p{Cs}?]/u.test(key) ? key.charCodeAt(0) : BREAK;
}

const foldAt = (text: string, at: number, side: ModelSide): number =>
  (folded[side][text.charCodeAt(at)] ||= fold(text[at], side));

/** A text as the model reads it. One object is filled again and again, so that reading allocates nothing. */
export class Ngrams {
  /** The letters, with kanji as simplified hanzi, and the breaks around and between them. */
  readonly letters = new Uint16Array(LONGEST_TEXT + 2);
  /** Where each of `letters` is in the text. */
  readonly offsets = new Uint16Array(LONGEST_TEXT + 2);
  length = 0;
  /** For each n-gram that the model knows: its slot, its first letter, and the place after its last. */
  readonly slots = new Int32Array(LONGEST_NGRAM * (LONGEST_TEXT + 2));
  readonly starts = new Uint16Array(this.slots.length);
  readonly ends = new Uint16Array(this.slots.length);
  count = 0;

  /** `slotOf` gives an n-gram's slot from its hash and length, or -1 if there is none. */
  constructor(private readonly slotOf: (hash: number, length: number) => number) {}

  read(text: string, side: ModelSide): this {
    this.readLetters(text, side);
    const { letters, length, slots, starts, ends } = this;
    let count = 0;
    for (let start = 0; start < length - 1; start++) {
      const first = letters[start] === BREAK ? start + 1 : start;
      const limit = Math.min(start + LONGEST_NGRAM, length);
      let hash = side + 1;
      for (let last = start; last < limit; last++) {
        hash = Math.imul(hash ^ (hash >>> 15) ^ (letters[last] << 8), 0x9e3779b1);
        if (last < first) continue;
        const slot = this.slotOf(hash, last + 1 - start);
        // An n-gram is no commoner than its beginning, so a longer one would be unknown too.
        if (slot < 0) break;
        const endsAtBreak = letters[last] === BREAK;
        slots[count] = slot;
        starts[count] = first;
        ends[count++] = endsAtBreak ? last : last + 1;
        if (endsAtBreak) break;
      }
    }
    this.count = count;
    return this;
  }

  private readLetters(text: string, side: ModelSide): void {
    this.letters[0] = BREAK;
    this.length = 1;
    const end = Math.min(text.length, LONGEST_TEXT);
    for (let at = 0; at < end; at++) this.add(foldAt(text, at, side), at);
    this.add(BREAK, end);
  }

  private add(letter: number, offset: number): void {
    if (letter === BREAK && this.letters[this.length - 1] === BREAK) return;
    this.offsets[this.length] = offset;
    this.letters[this.length++] = letter;
  }
}

export const firstSlotOf = (hash: number, slots: number): number => ((hash >>> 8) * (slots - PROBES) * 2 ** -24) | 0;

/** One byte of a hash, which tells a slot's own n-gram from most others. Zero marks an empty slot. */
export const checkByteOf = (hash: number): number => Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) >>> 24 || 1;

/** A 1 in each of the `PROBES` bytes of a word. */
const EACH_BYTE = 0x01010101;

/** Gives the slot of a hash, or -1. All its probes are compared at once, since which one hits cannot be foreseen. */
export function slotFinder({ buffer, byteOffset, length }: Uint8Array): (hash: number) => number {
  const checkBytes = new DataView(buffer, byteOffset, length);
  return (hash) => {
    const first = firstSlotOf(hash, length);
    const differences = checkBytes.getInt32(first) ^ Math.imul(checkByteOf(hash), EACH_BYTE);
    // The top bit of each byte that is zero.
    const hits = ~(((differences & 0x7f7f7f7f) + 0x7f7f7f7f) | differences | 0x7f7f7f7f);
    return hits ? first + (Math.clz32(hits) >> 3) : -1;
  };
}
