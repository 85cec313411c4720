// The duplicate key: a text without regard to width, spacing and punctuation. Only its hash is ever made, so that
// millions fit in a typed array. At 53 bits, two of two million pairs collide once in some 4,000 corpora.
import { ideographOf, RADICALS } from '../languages/radicals';
import type { Pair } from '../model/pair';

const [IGNORED, NUMERIC_MARK, NEEDS_CONTEXT] = [1, 2, 3];

/** What each UTF-16 unit counts as, filled as they are met. */
const folded = new Uint16Array(0x10000);

function fold(character: string): number {
  const plain = character.replace(RADICALS, (radical) => ideographOf(radical)).normalize('NFKC');
  if (/^[.:/]$/.test(plain)) return NUMERIC_MARK;
  if (/^[\p{P}\p{Z}\p{Cc}\p{Cf}~〰]+$/u.test(plain)) return IGNORED;
  return plain.length > 1 || /[\p{M}\p{Cs}\u1100-\u11ff]/u.test(plain) ? NEEDS_CONTEXT : plain.charCodeAt(0);
}

const foldedAt = (text: string, at: number): number => (folded[text.charCodeAt(at)] ||= fold(text[at]));

const isDigitAt = (text: string, at: number): boolean => /[\d０-９]/.test(text.charAt(at));

function scramble(lane: number): number {
  lane = Math.imul(lane ^ (lane >>> 16), 0x85ebca6b);
  lane = Math.imul(lane ^ (lane >>> 13), 0xc2b2ae35);
  return lane ^ (lane >>> 16);
}

const LOW = 2 ** 32;

/** A whole number from 1 to 2⁵³. */
const joined = (high: number, low: number): number =>
  (scramble(high + scramble(low)) >>> 11) * LOW + (scramble(low) >>> 0) + 1;

export function textKey(text: string, isNormal = false): number {
  let high = 0x1234567;
  let low = 0x7654321;
  for (let at = 0; at < text.length; at++) {
    let unit = foldedAt(text, at);
    if (unit === NEEDS_CONTEXT) {
      if (!isNormal) return textKey(text.normalize('NFKC'), true);
      unit = text.charCodeAt(at);
    }
    // 1.5 is not 15.
    if (unit === IGNORED || (unit === NUMERIC_MARK && !(isDigitAt(text, at - 1) && isDigitAt(text, at + 1)))) continue;
    high = Math.imul(high ^ unit, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ unit, 0x5f356495);
    low ^= low >>> 13;
  }
  return joined(high, low);
}

/** Fills `units` with the first characters that a key is made of, and says how many there are. */
export function foldLetters(text: string, units: Uint16Array): number {
  let length = 0;
  for (let at = 0; at < text.length && length < units.length; at++) {
    const unit = foldedAt(text, at);
    if (unit !== IGNORED && unit !== NUMERIC_MARK)
      units[length++] = unit === NEEDS_CONTEXT ? text.charCodeAt(at) : unit;
  }
  return length;
}

/** One key from two, in order. With a seed as the second, it ranks keys at random. */
export const mixed = (a: number, b: number): number =>
  joined(scramble((a / LOW) | 0) ^ (scramble(b | 0) * 3) ^ (b / LOW), scramble(a | 0) + Math.imul(b, 0x2c1b3c6d));

export const keysOf = (texts: Pair<string>): Pair<number> => [textKey(texts[0]), textKey(texts[1])];

/** Makes a pair's key from its sides'. It is the same whichever language comes first, so that the sets are too. */
export const pairKeyFor = (languages: Pair<string>): ((keys: Pair<number>) => number) =>
  languages[0] < languages[1] ? (keys) => mixed(keys[0], keys[1]) : (keys) => mixed(keys[1], keys[0]);

const MOST_FULL = 0.75;

/** A set of keys at 11 to 22 bytes each. `Set` takes several times that, and holds no more than 2²⁴. */
export class KeySet {
  private slots: Float64Array;
  private size = 0;

  constructor(expected = 0) {
    this.slots = new Float64Array(2 ** Math.max(10, Math.ceil(Math.log2(expected / MOST_FULL))));
  }

  has(key: number): boolean {
    return this.slots[this.slotOf(key)] === key;
  }

  /** Says whether the key is new. */
  add(key: number): boolean {
    const at = this.slotOf(key);
    if (this.slots[at]) return false;
    this.slots[at] = key;
    if (++this.size > MOST_FULL * this.slots.length) this.grow();
    return true;
  }

  /** Where the key is, or would go. */
  private slotOf(key: number): number {
    const mask = this.slots.length - 1;
    let at = key & mask;
    while (this.slots[at] && this.slots[at] !== key) at = (at + 1) & mask;
    return at;
  }

  private grow(): void {
    const old = this.slots;
    [this.slots, this.size] = [new Float64Array(old.length * 2), 0];
    for (const key of old) if (key) this.add(key);
  }
}

/** A shorter line, such as 但是, is too common for meeting it again to mean anything. */
export const TELLING_LENGTH = 10;

/** In characters, spaces aside. */
export function lengthOf(text: string): number {
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit !== 0x20 && unit !== 0x3000 && (unit & 0xfc00) !== 0xdc00) length++;
  }
  return length;
}
