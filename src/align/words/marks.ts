import { unitTest } from '../../base/text';
import { matchKey, unitFolder } from '../../languages/pairs';
import { stemOf } from '../../languages/words';

const MARK = /\p{sc=Han}|\d+|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2,}/gu;
const NUMERALS = '〇一二三四五六七八九十';

/** Digits of any script as ASCII, without the separators that languages place differently. */
const plainDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹०-९༠-༩]/g, (digit) => String(digit.charCodeAt(0) & 15)).replace(/(?<=\d)[,.](?=\d)/g, '');

/** What may cross into a translation as it is written: Han characters, numbers, and alphabetic names and terms. */
export function marksOf(text: string, language: string): string[] {
  return (plainDigits(matchKey(text, language)).match(MARK) ?? []).map((mark) => {
    if (mark[0] <= '9') return NUMERALS[Number(mark)] ?? mark;
    if (mark === '两') return '二';
    return mark.length === 1 ? mark : stemOf(mark, 'und');
  });
}

const isMarkByItself = unitTest(/(?!两)\p{sc=Han}/u);
const mayBeInMark = unitTest(/[两\p{Nd}\p{Cs}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u);

/** The same marks, each of one unit as its code. Most lines have only Han characters for marks, and make no strings. */
export function markCodesOf(text: string, language: string): (number | string)[] {
  const folded = unitFolder(language);
  const codes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = folded(text.charCodeAt(at));
    if (isMarkByItself(code)) codes.push(code);
    else if (mayBeInMark(code))
      return marksOf(text, language).map((mark) => (mark.length === 1 ? mark.charCodeAt(0) : mark));
  }
  return codes;
}
