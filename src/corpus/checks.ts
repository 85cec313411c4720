import { isGarbled } from '../languages/garbled';
import { countRareHan } from '../languages/han';
import { lengthRatio, shareHan } from '../languages/pairs';
import { baseLanguageOf } from '../languages/profiles';
import { hasKana, hasSimplifiedHanzi } from '../languages/strays';
import { meaningFor } from '../meaning';
import type { Pair } from '../model/pair';
import { lengthOf } from './keys';
import { numbersDisagree } from './numbers';
import { CHECKS, type CheckName } from './settings';

/** `keys` are the two sides' duplicate keys. */
export type Check = (texts: Pair<string>, keys: Pair<number>) => boolean;

/** What stands where a character was lost. */
const LOST = /[\ufffd-\uffff\p{Co}\p{Cs}〓]|^\?{3}[? ]*$/u;
const isBroken = (text: string): boolean => LOST.test(text) || isGarbled(text);

const MARKUP =
  /\{\\|\\[Nnh](?![a-z]{2})|\\(?:pos|fad|an\d|f[sn]|\d?c&H)|<\/[a-z]+>|<(?:[ibpsu]|br ?\/?|ruby|rt|font\b[^<>]{0,200})>|&(?:amp|lt|gt|quot|nbsp|lrm|#x?[\da-f]+);|\d\d:\d\d[,.]\d+ *-->|^Dialogue: ?\d|^m -?[\d.]+ -?[\d.]+ [lb] /i;

/** Short lines vary freely, so both lengths get this many characters' grace. */
const GRACE = 3;
const EXTREME_RATIO = 3;

/** Names and set phrases (大丈夫, OK) are often the same on both sides, and seldom longer than this. */
const SHARED = { han: 6, words: 2 };

/** Low, since a wrong pair harms a corpus more than a lost one. About one free translation in 100 goes with them. */
const UNRELATED = 0.215;

function isCopy(text: string): boolean {
  const han = new Set(text.match(/\p{sc=Han}/gu)).size;
  return hasKana(text) || han > SHARED.han || (text.match(/[^\P{L}\p{sc=Han}]{2,}/gu)?.length ?? 0) > SHARED.words;
}

export function checksFor(languages: Pair<string>): Record<CheckName, Check> {
  const strays = languages.map((language) => baseLanguageOf(language).isStray);
  const hasStray = (texts: Pair<string>): boolean => strays[0](texts[0]) || strays[1](texts[1]);
  const japanese = languages.indexOf('ja');
  const meaning = meaningFor(languages);
  const usual = lengthRatio(languages);
  const [unitOf0, unitOf1] = usual > 1 ? [1, usual] : [1 / usual, 1];
  return {
    broken: (texts) => texts.some(isBroken),
    markup: (texts) => texts.some((text) => MARKUP.test(text)),
    copy: (texts, keys) => keys[0] === keys[1] && (isCopy(texts[0]) || (shareHan(languages) && hasStray(texts))),
    language: (texts, keys) => keys[0] !== keys[1] && hasStray(texts),
    simplified: (texts) => japanese >= 0 && hasSimplifiedHanzi(texts[japanese]),
    ratio(texts) {
      const ratio = (lengthOf(texts[1]) / unitOf1 + GRACE) / (lengthOf(texts[0]) / unitOf0 + GRACE);
      return ratio > EXTREME_RATIO || ratio < 1 / EXTREME_RATIO;
    },
    numbers: ([a, b]) => numbersDisagree(a, b),
    meaning: (texts, keys) => keys[0] !== keys[1] && (meaning?.isUnrelated(texts, UNRELATED) ?? false),
  };
}

const [PLAIN, ODD] = [1, 2];
/** What each UTF-16 unit is, filled as they are met. */
const kinds = new Uint8Array(0x10000);

const kindOf = (character: string): number =>
  /[ A-Za-zぁ-ー一-鿿　-】…？！，～]/.test(character) && !countRareHan(character) ? PLAIN : ODD;

/** Nine lines in ten have only everyday letters and marks. */
function isPlain(text: string): boolean {
  for (let at = 0; at < text.length; at++) if ((kinds[text.charCodeAt(at)] ||= kindOf(text[at])) === ODD) return false;
  return true;
}

/** These find nothing in plain text. */
const FOR_ODD_TEXT: readonly CheckName[] = ['broken', 'markup', 'numbers'];

/** Gives a bit for each of `CHECKS` that is among `names` and flags the pair. */
export function faultFinder(
  languages: Pair<string>,
  names: readonly CheckName[],
): (texts: Pair<string>, keys: Pair<number>) => number {
  const byName = checksFor(languages);
  const all = names.map((name) => ({ name, flags: byName[name], bit: 1 << CHECKS.indexOf(name) }));
  const few = all.filter(({ name }) => !FOR_ODD_TEXT.includes(name));
  return (texts, keys) => {
    let faults = 0;
    for (const { flags, bit } of isPlain(texts[0]) && isPlain(texts[1]) ? few : all)
      if (flags(texts, keys)) faults |= bit;
    return faults;
  };
}
