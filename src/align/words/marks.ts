import { matchKey } from '../../languages/pairs';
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
