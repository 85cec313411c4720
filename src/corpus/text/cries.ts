// Subtitles in the spoken language write down gasps and laughs that the translator leaves out. A model that is
// trained on such pairs learns to make them up.
import { lettersOf } from '../../base/text';
import { isInterjection } from '../../languages/endings';
import { bySide, otherSide, type Pair } from '../../model/pair';
import { chineseSideOf } from '../../meaning';

/** Grunts and laughs. No word, name or reply is spelled so. */
const NOISE =
  /^(?:[うぐくふんフウ][っッ]|[あうえアウエ]?(?:[はハ]{3,}|[ふフへヘ]{2,})[っッ]?|[あアうウ][はハふフ]{1,2}[っッ]|アハハ|ハハ[っッ]|[はハ][ぁァあア]|哈{2,}|呵{2,}|嘿{2,})$/;
/** Before a sentence, these set its tone, and the translation has that tone. After it, they are a listener's. */
const EXCLAMATION = /^(?:[あえおうわんア][ぁぇぉぅーっッァ]*|うわ[あぁーっッ]*|[啊哦噢喔诶欸哎唉咦哇呃呜唔]+)$/;
/** A phrase ends after its marks. */
const PHRASE_START = /(?<=[ 、，。！？…])(?=[\p{L}\p{N}「『“])/u;
/** A phrase of so many letters at most may be how the other side renders a cry: 什么, 好, ほら. */
const SHORT = 3;
const QUOTES = /[「」『』“”]/;

const isSpelled = (pattern: RegExp, phrase: string): boolean =>
  !QUOTES.test(phrase) && pattern.test(lettersOf(phrase).replaceAll('ー', ''));
const isCry = (phrase: string): boolean => isSpelled(NOISE, phrase) || isSpelled(EXCLAMATION, phrase);

/** `end` is 0 for the start of the phrases and -1 for their end. */
function lacksCry(phrases: readonly string[], end: 0 | -1): boolean {
  const letters = lettersOf(phrases.at(end)!);
  if (phrases.length > 1 && letters.length <= SHORT) return false;
  return !isInterjection(letters.at(end) ?? '') && !phrases.some(isInterjection);
}

/** One letter may be part of a word that is drawn out, as in 这样…啊. */
const isOneLetter = (phrase: string): boolean => lettersOf(phrase).length === 1 && !phrase.includes('？');

function trim(own: readonly string[], other: readonly string[]): string {
  let [from, to] = [0, own.length];
  // A phrase is spare only while this side has more of them.
  const hasSpare = (): boolean => to - from > other.length;
  while (hasSpare() && isSpelled(NOISE, own[from]) && lacksCry(other, 0)) from++;
  while (hasSpare() && isCry(own[to - 1]) && !isOneLetter(own[to - 1]) && lacksCry(other, -1)) to--;
  return own
    .slice(from, to)
    .join('')
    .replace(/[ 、，]+$/, (marks) => (to < own.length ? '' : marks));
}

/** Normalised Chinese and Japanese, without a cry that opens or closes one side only. The same value if there is none. */
export function withoutLoneCries(texts: Pair<string>, languages: Pair<string>): Pair<string> {
  if (chineseSideOf(languages, 'ja') === undefined) return texts;
  const phrases = bySide((side) => texts[side].split(PHRASE_START));
  if (phrases[0].length === phrases[1].length) return texts;
  const trimmed = bySide((side) => trim(phrases[side], phrases[otherSide(side)]));
  return trimmed[0] === texts[0] && trimmed[1] === texts[1] ? texts : trimmed;
}
