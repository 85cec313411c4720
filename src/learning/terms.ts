// A term is a piece of text that says about as much as a word's stem: one Han character, two kana, four letters.
// Terms overlap, so that no language needs a segmenter or a stemmer.
import { matchKey } from '../languages/pairs';

const [LETTERS, SYLLABLES] = [4, 2];

const [GAP, LETTER, SYLLABLE, SIGN, DIGIT, TIBETAN] = [1, 2, 3, 4, 5, 6];
const KINDS: [number, RegExp][] = [
  [DIGIT, /\p{Nd}/u],
  [GAP, /[^\p{L}\p{M}\p{Cs}]/u],
  [SIGN, /[\p{sc=Han}\p{Cs}]/u],
  [SYLLABLE, /[\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}\p{sc=Ethiopic}\p{sc=Yi}]/u],
  [TIBETAN, /\p{sc=Tibetan}/u],
  [LETTER, /./su],
];
/** By code unit, filled as they are met. */
const kinds = new Uint8Array(0x10000);

function kindAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return GAP;
  return (kinds[text.charCodeAt(at)] ||= KINDS.find(([, pattern]) => pattern.test(text[at]))![0]);
}

/** 30 bits, which every engine keeps as a small integer. */
export const mix = (hash: number, value: number): number => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
};

/** Unicode keeps a script's digits in a row, from a code that ends in 0 or 6. */
const digitOf = (code: number): number => (code >= 0x966 && code <= 0xdef ? code - 6 : code) & 15;

/** The term's hash, and where it stands in the text. */
export type TermVisitor = (term: number, from: number, to: number) => void;

const WORD_START = 1;

function hashOf(key: string, from: number, to: number, seed: number): number {
  let hash = mix(0, seed);
  for (let at = from; at < to; at++) hash = mix(hash, key.charCodeAt(at));
  return hash;
}

export function visitTerms(text: string, language: string, visit: TermVisitor): void {
  const key = matchKey(text, language);
  // The last Han character or Tibetan syllable. Most of their words are two of them.
  let [last, lastFrom, lastTo] = [0, 0, -2];
  for (let from = 0, to; from < key.length; from = to) {
    const kind = kindAt(key, from);
    to = from + 1;
    if (kind === GAP) continue;
    if (kind !== SIGN) while (kindAt(key, to) === kind) to++;
    if (kind === LETTER || kind === SYLLABLE) {
      visitRun(key, from, to, kind === LETTER ? LETTERS : SYLLABLES, visit);
      continue;
    }
    if (kind === DIGIT) {
      let hash = mix(0, DIGIT);
      for (let at = from; at < to; at++) hash = mix(hash, digitOf(key.charCodeAt(at)));
      visit(hash, from, to);
      continue;
    }
    const hash = hashOf(key, from, to, kind);
    visit(hash, from, to);
    if (from - lastTo === (kind === SIGN ? 0 : 1)) visit(mix(mix(0, last), hash), lastFrom, to);
    [last, lastFrom, lastTo] = [hash, from, to];
  }
}

/** Each stretch of `size` characters. Where a word starts says something too, so its first letters are one more. */
function visitRun(key: string, from: number, to: number, size: number, visit: TermVisitor): void {
  if (size === LETTERS || to - from < size) {
    const end = Math.min(to, from + size - 1);
    visit(hashOf(key, from, end, WORD_START), from, end);
  }
  for (let first = from; first + size <= to; first++) visit(hashOf(key, first, first + size, 0), first, first + size);
}
