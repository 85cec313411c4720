// One way of writing each thing, so that a model spends nothing on the others. docs/corpus/text.md lists the changes.
import type { Language, Punctuation } from '../../languages/profile';
import { baseLanguageOf } from '../../languages/profiles';
import { ideographOf, RADICALS } from '../../languages/radicals';

/** Most lines have none of a step's characters, so one test of them all saves trying each step. */
interface Steps {
  readonly trigger: RegExp;
  readonly steps: readonly ((text: string) => string)[];
}

const swap =
  (pattern: RegExp, replacement: string) =>
  (text: string): string =>
    text.replace(pattern, replacement);

const narrow = (pattern: RegExp) => (text: string) => text.replace(pattern, (found) => found.normalize('NFKC'));

const compose = (text: string): string => text.replace(/[\u200b\ufeff]/g, '').normalize();
const singleSpaces = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** hunalign writes this between the sentences that it joins. */
const dropJoiners = swap(/(?<!\S)~~~(?!\S)/g, '');

/** What typists and OCR put for katakana of the same shape, as in レべル. */
const LOOK_ALIKES: Record<string, string> = { べ: 'ベ', ぺ: 'ペ', 二: 'ニ', '－': 'ー' };
const LOOK_ALIKE = /(?<=[ァ-ヺー])[べぺ](?=[ァ-ヺ])|二(?=[ャュョ])|(?<=[ァ-ヺ])－(?=[ぁ-ゖ！？ ]|$)/g;
const mendKatakana = (text: string): string => text.replace(LOOK_ALIKE, (found) => LOOK_ALIKES[found]);

function replaceRadicals({ code, otherScript }: Language): (text: string) => string {
  return (text) =>
    text.replace(RADICALS, (radical) => {
      const ideograph = ideographOf(radical, code);
      return otherScript?.convert(ideograph) ?? ideograph;
    });
}

/** Takes off marks that wrap the whole line or each of its cues, and one whose partner is in another line. */
function unquote([open, close]: string): (text: string) => string {
  const marks = new RegExp(`[${open}${close}]`, 'g');
  const inner = `[^${open}${close}]+`;
  const wrapped = new RegExp(`^(?:(?:${open}${inner}${close} ?)+|${open}${inner}|${inner}${close})$`);
  return (text) =>
    (text.startsWith(open) || text.endsWith(close)) && wrapped.test(text)
      ? singleSpaces(text.replace(marks, ' '))
      : text;
}

const SPACED: Steps = {
  trigger: /[^ !#-}]| {2}/,
  steps: [
    compose,
    dropJoiners,
    narrow(/[！-～…]/g),
    swap(/[“”„]/g, '"'),
    swap(/[‘’]/g, "'"),
    singleSpaces,
    swap(/^" ?([^"]+?) ?"$/, '$1'),
  ],
};

function eastAsian(language: Language, punctuation: Punctuation): Steps {
  const { comma, dash, nameDot, quotes, titleQuotes, captionQuotes } = punctuation;
  /** Between Latin letters or digits, a mark belongs to a number, an address or a foreign phrase. */
  const outsideLatin = (mark: string) => new RegExp(`(?<![!-~])${mark}|${mark}(?! ?[A-Za-z\\d]|//)`, 'g');
  const [open, close, innerOpen, innerClose] = quotes;
  return {
    trigger: /[^ ぁ-ゖァ-ヺー一-鿿\dA-Za-z？！…]|[？！ ] | [？！]|……|[べぺ二][ァ-ヺ]/,
    steps: [
      compose,
      dropJoiners,
      replaceRadicals(language),
      mendKatakana,
      narrow(/[０-９Ａ-Ｚａ-ｚ＃＄％＆＊＋／＝＠＂＇．，：；‼⁉⁈⁇]|[｡-ﾟ]+/g),
      singleSpaces,
      swap(/…。(?=\p{L})/gu, '… '),
      swap(/(?:[…⋯‥]|\.{2,}|[。・·]{3,})+[.。]?/g, '…'),
      swap(/(?<![!-~])\?|\?(?![A-Za-z\d])/g, '？'),
      swap(/!/g, '！'),
      swap(outsideLatin(','), comma),
      swap(outsideLatin(':'), '：'),
      swap(outsideLatin(';'), '；'),
      swap(/\(/g, '（'),
      swap(/\)/g, '）'),
      swap(/(?<!\/)~|[〜〰]/g, '～'),
      swap(/[—―─⸺]+/g, dash),
      swap(/[·・•‧]/g, nameDot),
      swap(/"([^"]*)"/g, `${open}$1${close}`),
      swap(/[「“〝]/g, open),
      swap(/[」”〞〟]/g, close),
      swap(/(?<=[^ -~])\.(?!\w)/g, '。'),
      // A stop after a figure, a citation or a word too long to be an abbreviation is the sentence's own.
      swap(/\.$(?<=[ぁ-鿿].*(?:[\d%\]]|[A-Z]{3}|[a-z]{5})\.)/, '。'),
      (text) =>
        text.replace(/『([^『』]*)』/g, [...(text.includes(open) ? [innerOpen, innerClose] : titleQuotes)].join('$1')),
      ...[open + close, innerOpen + innerClose, ...captionQuotes].map(unquote),
      // A full-width mark has its own space.
      swap(/ ?([，、。！？：；]) ?/g, '$1'),
    ],
  };
}

export function normaliserFor(language: string): (text: string) => string {
  const profile = baseLanguageOf(language);
  const { trigger, steps } = profile.punctuation ? eastAsian(profile, profile.punctuation) : SPACED;
  return (text) => (trigger.test(text) && steps.reduce((soFar, step) => step(soFar), text)) || text;
}
