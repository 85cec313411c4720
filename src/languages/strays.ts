// Signs that a single line is not in the language it is filed under. Lines are short, so each test errs towards silence.
import { COMMON_SIMPLIFIED, count, countHan, EXTENDED_JAPANESE } from './han';

const KANA = /[ぁ-ゖァ-ヺ]/g;
const HAN = /\p{sc=Han}/gu;
const LATIN_WORD = /[a-z]{2,}/gi;
const EAST_ASIAN = /[ぁ-ヺ㐀-鿿]/;

/** A sentence in Latin letters or in Hangul, where a name or a borrowed phrase would be shorter. */
export const isForeignSentence = (text: string): boolean =>
  !EAST_ASIAN.test(text) && (count(text, LATIN_WORD) >= 3 || /[가-힣]{2}|[а-я]{3}/.test(text));

export const hasKana = (text: string): boolean => text.search(KANA) >= 0;

/** Whether it has more kana than a Chinese line that quotes a word would. */
export const isRichInKana = (text: string): boolean => count(text, KANA) * 2 > count(text, HAN);

/** Whether the text has a common character of simplified Chinese that Japanese lacks. */
export const hasSimplifiedHanzi = (text: string): boolean => countHan(text, COMMON_SIMPLIFIED, EXTENDED_JAPANESE) > 0;

/** Japanese without kana is a name or a heading, and has none of Chinese's particles and pronouns. */
export const soundsChinese = (text: string): boolean =>
  text.length >= 4 &&
  (hasSimplifiedHanzi(text) || /[我他][的是在不要也都很]|[很嗎這們]|了[。！？]?$(?<![完終修満魅校]了.?)/.test(text));

export const isMostlyEastAsian = (text: string): boolean =>
  EAST_ASIAN.test(text) && count(text, KANA) + count(text, HAN) > count(text, /\p{L}/gu) / 2;
