// Signs that a single line is not in the language it is filed under. Each errs towards silence: lines are short.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { count } from './han';

const KANA = /[ぁ-ゖァ-ヺ]/g;
const HAN = /\p{sc=Han}/gu;
const LATIN_WORD = /[a-z]{2,}/gi;
const EAST_ASIAN = /[ぁ-ヺ㐀-鿿]/;

/** A sentence in Latin letters or in Hangul, where a name or a borrowed phrase would be shorter. */
const isForeignSentence = (text: string): boolean =>
  !EAST_ASIAN.test(text) && (count(text, LATIN_WORD) >= 3 || /[가-힣]{2}|[а-я]{3}/.test(text));

export const hasKana = (text: string): boolean => text.search(KANA) >= 0;

const STRAYS = new Map<string, (text: string) => boolean>([
  ['zh', (text) => (hasKana(text) ? count(text, KANA) * 2 > count(text, HAN) : isForeignSentence(text))],
  ['ja', (text) => !hasKana(text) && (isForeignSentence(text) || soundsChinese(text))],
  ['bo', (text) => !/\p{sc=Tibetan}/u.test(text) && count(text, /\p{L}/gu) >= 4],
]);

/** Japanese without kana is a name or a heading, and has none of Chinese's particles and pronouns. */
const soundsChinese = (text: string): boolean =>
  text.length >= 4 &&
  (hasSimplifiedHanzi(text) || /[我他][的是在不要也都很]|[很嗎這們]|了[。！？]?$(?<![完終修満魅校]了.?)/.test(text));

const isMostlyEastAsian = (text: string): boolean =>
  EAST_ASIAN.test(text) && count(text, KANA) + count(text, HAN) > count(text, /\p{L}/gu) / 2;

/** The test for lines filed under `language`. */
export const strayTest = (language: string): ((text: string) => boolean) =>
  STRAYS.get(language.split('-')[0]) ?? isMostlyEastAsian;

/** The Han characters of a two-byte encoding whose bytes lie in these ranges. */
function repertoire(encoding: string, leads: [number, number], trails: [number, number]): string[] {
  const bytes: number[] = [];
  for (let lead = leads[0]; lead <= leads[1]; lead++) {
    for (let trail = trails[0]; trail <= trails[1]; trail++) bytes.push(lead, trail, 0x20);
  }
  return new TextDecoder(encoding).decode(Uint8Array.from(bytes)).match(HAN) ?? [];
}

/** A flag for each UTF-16 unit, which is quicker than a pattern of a thousand characters. */
let chineseOnly: Uint8Array | undefined;

/** Whether the text has a common character of simplified Chinese (GB 2312, level 1) that Japanese (CP932) lacks. */
export function hasSimplifiedHanzi(text: string): boolean {
  if (!chineseOnly) {
    chineseOnly = new Uint8Array(0x10000);
    for (const hanzi of repertoire('gbk', [0xb0, 0xd7], [0xa1, 0xfe])) chineseOnly[hanzi.charCodeAt(0)] = 1;
    for (const kanji of repertoire('shift_jis', [0x88, 0xfc], [0x40, 0xfc])) chineseOnly[kanji.charCodeAt(0)] = 0;
  }
  for (let at = 0; at < text.length; at++) if (chineseOnly[text.charCodeAt(at)]) return true;
  return false;
}
