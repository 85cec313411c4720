const DIGIT = /[\d０-９]/;
const HAN_DIGITS = '〇一二三四五六七八九';

/** The numbers in digits, without the zeros at their ends: 3万 is 30,000, 8割 is 80% and 1.5千 is 1500. */
function figuresOf(text: string): string[] {
  const numbers = text.normalize('NFKC').match(/\d+(?:,\d{3}|[.万]\d+)*/g) ?? [];
  return numbers.map((number) => number.replace(/\D/g, '').replace(/(?<!0)0+$|^0+/g, ''));
}

/** Whether the text has the figure in another guise: in Han numerals, as an hour of the afternoon, or as a short year. */
function mayHold(text: string, figures: readonly string[], figure: string): boolean {
  const inHan = text
    .replace(/[两兩]/g, '二')
    .replace(/(?<![一二三四五六七八九])十/g, '一')
    .replace(/[十百千万零]/g, '');
  const isSame = (other: string): boolean =>
    other === figure ||
    (Math.abs(+other - +figure) === 12 && /[点點時时:：]/.test(text)) ||
    (text.includes('年') && ['19', '20'].some((century) => other === century + figure || figure === century + other));
  return figures.some(isSame) || inHan.includes(figure.replace(/\d/g, (digit) => HAN_DIGITS[+digit]));
}

/** Both sides have digits, and each has a number that the other lacks. A number spelled out or left out is no sign. */
export function numbersDisagree(a: string, b: string): boolean {
  if (!DIGIT.test(a) || !DIGIT.test(b)) return false;
  const [x, y] = [a, b].map((text) => figuresOf(text).slice(0, 50));
  return x.some((figure) => !mayHold(b, y, figure)) && y.some((figure) => !mayHold(a, x, figure));
}
