// A character model of Chinese and Japanese subtitles: how often each short run of letters is written, by its hash.
import { sum } from '../base/collections';

export type ModelLanguage = 'zh' | 'ja';

/** The longest run that is counted. Chinese says in three letters what Japanese says in four. */
export const ORDER = { zh: 3, ja: 4 };

export const seedOf = (language: ModelLanguage): number => (language === 'zh' ? 1 : 2);

export const mix = (hash: number, code: number): number => Math.imul(hash ^ (hash >>> 15) ^ (code << 8), 0x9e3779b1);

/** A slot is one byte: four bits that tell its own run from most others, and four for the binary logarithm of a count. */
export const slotOf = (hash: number, slots: number): number => (hash >>> 8) % (slots - 1);
export const checkOf = (hash: number): number => (Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) >>> 28) << 4;
export const MOST_BITS = 15;

/** The words of a text in Han characters and kana. Latin letters and digits follow no habit that is worth counting. */
export const phrasesOf = (text: string): string[] => text.match(/[ぁ-ゖァ-ヺー々\u4e00-\u9fff]+/g) ?? [];

/** Kana that people who write down what they hear take for each other. */
const TWINS =
  'かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ つっ てで とど はわ ばぱ ひび ふぶ ほぼ やゃ ゆゅ よょ をお';
const twinOf = new Map(TWINS.split(' ').flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));

export interface Surprise {
  /** In bits, how often the likeliest run that is never written should have been, by its two shorter runs. */
  readonly worst: number;
  /** The share of letters that end a run that is never written. */
  readonly unseen: number;
  /** In bits, how much commoner the runs around such a letter would be with its twin in its place. */
  readonly slip: number;
}

export class CharacterModel {
  constructor(private readonly slots: Uint8Array) {}

  surpriseOf(text: string, language: ModelLanguage): Surprise {
    let [worst, unseen, slip, letters] = [0, 0, 0, 0];
    for (const phrase of phrasesOf(text)) {
      let following: number[] = [];
      for (let start = phrase.length - 1; start >= 0; start--) {
        const own = this.bitsFrom(phrase, start, language);
        const known = own.length;
        if (known < ORDER[language] && start + known < phrase.length) {
          unseen++;
          slip = Math.max(slip, this.gainOfTwin(phrase, start + known));
          if (known >= 2 && following.length >= known)
            worst = Math.max(worst, own[known - 1] + following[known - 1] - following[known - 2]);
        }
        following = own;
      }
      letters += phrase.length;
    }
    return { worst, unseen: unseen / (letters + 2), slip };
  }

  private gainOfTwin(phrase: string, at: number): number {
    const twin = twinOf.get(phrase[at]);
    if (!twin) return 0;
    const [before, after] = [phrase.slice(Math.max(0, at + 1 - ORDER.ja), at), phrase.slice(at + 1, at + ORDER.ja)];
    const [own, mended] = [before + phrase[at] + after, before + twin + after];
    let gain = 0;
    for (let start = 0; start <= before.length; start++)
      gain += sum(this.bitsFrom(mended, start, 'ja').slice(2)) - sum(this.bitsFrom(own, start, 'ja').slice(2));
    return gain;
  }

  /** The logarithms of the counts of the runs that start here, from the shortest to the last that is known. */
  private bitsFrom(phrase: string, start: number, language: ModelLanguage): number[] {
    const { slots } = this;
    const bits: number[] = [];
    const end = Math.min(phrase.length, start + ORDER[language]);
    for (let at = start, hash = seedOf(language); at < end; at++) {
      hash = mix(hash, phrase.charCodeAt(at));
      const [slot, check] = [slotOf(hash, slots.length), checkOf(hash)];
      const byte = (slots[slot] & ~MOST_BITS) === check ? slots[slot] : slots[slot + 1];
      if (!byte || (byte & ~MOST_BITS) !== check) break;
      bits.push(byte & MOST_BITS);
    }
    return bits;
  }
}
