// A number has several readings: 令和5年 is also 2023, and 8折 is also 20% off. Two numbers agree if they share one.
const DIGIT = /[\d０-９]/;
const HAN_DIGITS = '〇一二三四五六七八九';
const MOST_NUMBERS = 50;

const PLAIN = /\d+(?:,\d{3})*(?:\.\d+)*/.source;
const NUMBER = new RegExp(`(?:${PLAIN}[十百千万萬亿億兆]+)+(?:${PLAIN})?|${PLAIN}`, 'g');
const SMALL: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const LARGE: Record<string, number> = { 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8, 兆: 1e12 };

/** The year before each era's first. */
const ERAS: Record<string, number> = { 明治: 1867, 大正: 1911, 昭和: 1925, 平成: 1988, 令和: 2018, 民国: 1911 };
const FIRST_YEAR = new RegExp(`(?<=${Object.keys(ERAS).join('|')})元(?=年)`, 'g');

/** Some house styles set digits off with spaces: 1 万 5 千. */
const PADDING = /(?<=\d) (?=[ァ-鿿])|(?<=[ァ-鿿]) (?=\d)/g;

/** Units that stand for a decimal point, as in 37度8分, 1米75 and 3割5分. */
const AS_POINT = /(?<=\d)(?:[度米割块m]|メートル)(?=\d)/g;

/** What a number may also be written as, by its unit. `next` counts the smaller unit, as in 1時間30分. */
const CONVERSIONS: readonly (readonly [unit: RegExp, convert: (value: number, next: number) => number[]])[] = [
  [/^折/, (value) => [(value < 10 ? 10 : 100) - value]],
  [/^(?:[点點时:]|時(?!間))/, (hour) => [hour + 12, hour + 24]],
  [/^个?(?:小时|钟头|時間)半|^个半(?:小时|钟头)/, (hours) => [hours + 0.5, hours * 60 + 30]],
  [/^(?:个?(?:小时|钟头)|時間|分)/, (value, rest) => [value * 60 + rest, value + rest / 60]],
  [/^(?:天|日)/, (days) => [days * 24]],
  [/^(?:个?(?:星期|礼拜)|[周週])/, (weeks) => [weeks * 7]],
  [/^年半/, (years) => [years + 0.5, years * 12 + 6]],
  [/^(?:个半|[^\d\s]{1,2}半)/, (value) => [value + 0.5]],
  [/^年/, (years, months) => [years * 12 + months, 1900 + years, 2000 + years]],
  [/^(?:英尺|フィート)/, (feet, inches) => [Math.round(feet * 30.48 + inches * 2.54)]],
  [/^[斤里]/, (value) => [value / 2]],
  [/^(?:打|ダース)/, (dozens) => [dozens * 12]],
];

/** Of 1億2000万 or 2.5千. In 1万5 the last digit counts thousands. */
function valueOf(number: string): number {
  let [total, group, digits, unit] = [0, 0, 0, 1];
  for (const [part] of number.replaceAll(',', '').matchAll(/[\d.]+|./g)) {
    if (part in SMALL) [group, digits, unit] = [group + (digits || 1) * SMALL[part], 0, SMALL[part]];
    else if (part in LARGE) {
      unit = LARGE[part];
      total = group + digits ? total + (group + digits) * unit : total * unit;
      [group, digits] = [0, 0];
    } else digits = parseFloat(part);
  }
  return total + group + (unit > 1 && digits < 10 ? (digits * unit) / 10 : digits);
}

/** Digits without the zeros at their ends, since 3万 is 30,000, 8割 is 80% and 1.5 km is 1500 m. */
const figureOf = (digits: string): string => digits.replace(/\D/g, '').replace(/(?<!0)0+$|^0+/g, '');

/** For each number in digits, the figures that it may be written with. */
function readingsOf(text: string): string[][] {
  return [...text.matchAll(NUMBER)].slice(0, MOST_NUMBERS).map(({ 0: number, index }) => {
    const value = valueOf(number);
    const after = text.slice(index + number.length, index + number.length + 8);
    const next = Number(/^\D{1,4}(\d+)/.exec(after)?.[1] ?? 0);
    const era = ERAS[text.slice(0, index).slice(-2)];
    const others = era ? [era + value] : (CONVERSIONS.find(([unit]) => unit.test(after))?.[1](value, next) ?? []);
    // With two dots it is a date, whose parts the other side may give apart.
    const parts = number.split('.');
    return [number, ...(parts.length > 2 ? parts : []), ...[value, ...others].map((one) => one.toFixed(3))].map(
      figureOf,
    );
  });
}

/** Whether one of the numbers is neither among the other side's nor in its text in Han numerals. */
function hasUnmatched(numbers: readonly string[][], others: readonly string[][], text: string): boolean {
  const figures = new Set(others.flat());
  const inHan = text
    .replace(/[两兩]/g, '二')
    .replace(/(?<![一二三四五六七八九])十/g, '一')
    .replace(/[十百千万亿億零]/g, '');
  const isHeld = (figure: string): boolean =>
    figures.has(figure) || inHan.includes(figure.replace(/\d/g, (digit) => HAN_DIGITS[+digit]));
  return numbers.some((readings) => !readings.some(isHeld));
}

/** Both sides have digits, and each has a number that the other lacks. A number spelled out or left out is no sign. */
export function numbersDisagree(a: string, b: string): boolean {
  if (!DIGIT.test(a) || !DIGIT.test(b)) return false;
  const texts = [a, b].map((text) =>
    text.normalize('NFKC').replace(PADDING, '').replace(FIRST_YEAR, '1').replace(AS_POINT, '.'),
  );
  const [x, y] = texts.map(readingsOf);
  return hasUnmatched(x, y, texts[1]) && hasUnmatched(y, x, texts[0]);
}
