// Traditional Chinese to simplified. OpenCC does the work, but for the places where it and the mainland's usage differ.
import { Converter } from 'opencc-js/t2cn';

const MENDS: Record<string, string> = {
  妳: '你',
  牠: '它',
  衞: '卫',
  䌷: '紬',
  甚么: '什么',
  什幺: '什么',
  怎幺: '怎么',
  这幺: '这么',
  那幺: '那么',
  多幺: '多么',
};
const MEND = new RegExp(Object.keys(MENDS).join('|'), 'g');

/** Verbs that often take the particle 著. */
const VERB = '[看拿寫帶跟隨等抱背揹穿戴掛貼印刻念唸叫喊想盯望對向朝頂打靠守握提捧留藏放擺做忙趕欣賞翻讀接]';
const END = '(?=[的者是》」]|\\P{L}|$)';
/** 著 is nearly always the particle 着. It stays only in the words where it means a book, or famous. */
const BOOK = new RegExp(
  [
    '著(?=名(?:的|字典)|[稱称]|述|書立|作權|有《)',
    `(?<!${VERB})著(?=名(?![字單片牌冊叫為])|作(?![業戰品用為者文])|者)`,
    '(?<=(?<![還草])原|(?<![署報簽點匿聞])名|(?<![凸突彰])[顯显]|(?<![泥塵])土|[巨鉅卓昭拙])著',
    `(?<=[編專遺譯所]|(?<![談討議爭評辯])論|(?<![配混結融符適迎組集聚貼])合)著${END}`,
    '(?<=見微知)著',
  ].join('|'),
  'u',
);

let openCc: ((text: string) => string) | undefined;

function convertPart(text: string): string {
  openCc ??= Converter({ from: 'tw', to: 'cn' });
  return openCc(text).replace(MEND, (found) => MENDS[found]);
}

export function simplify(text: string): string {
  if (!text.includes('著')) return convertPart(text);
  return text
    .split(BOOK)
    .map((part) => convertPart(part.replaceAll('著', '着')))
    .join('著');
}
