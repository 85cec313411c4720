// Which languages use a Han character, told by the national character sets that every decoder already carries.
import { TextDecoder } from '@exodus/bytes/encoding.js';

export const SIMPLIFIED = 1;
export const TRADITIONAL = 2;
export const JAPANESE = 4;
/** The first level of GB 2312. */
export const COMMON_SIMPLIFIED = 8;
/** Windows' Japanese set, which adds the rarer kanji of names. */
export const EXTENDED_JAPANESE = 16;

/** The first and last two-byte code of each set's Han characters. */
const SETS = [
  { flag: SIMPLIFIED | COMMON_SIMPLIFIED, encoding: 'gb18030', first: 0xb0a1, last: 0xd7fe },
  { flag: SIMPLIFIED, encoding: 'gb18030', first: 0xd8a1, last: 0xf7fe },
  // Between these two lie Big5's extensions, which include simplified forms.
  { flag: TRADITIONAL, encoding: 'big5', first: 0xa440, last: 0xc67e },
  { flag: TRADITIONAL, encoding: 'big5', first: 0xc940, last: 0xf9fe },
  { flag: JAPANESE | EXTENDED_JAPANESE, encoding: 'euc-jp', first: 0xb0a1, last: 0xf4fe },
  { flag: EXTENDED_JAPANESE, encoding: 'euc-jp', first: 0xf9a1, last: 0xfcfe },
];
const FIRST = 0x4e00;
const LAST = 0x9fff;

function buildTable(): Uint8Array {
  const table = new Uint8Array(LAST - FIRST + 1);
  for (const { flag, encoding, first, last } of SETS) {
    const bytes: number[] = [];
    for (let code = first; code <= last; code++) {
      const trail = code & 0xff;
      if (trail >= (first & 0xff) && trail < 0xff && (trail < 0x7f || trail > 0xa0)) bytes.push(code >> 8, trail);
    }
    const text = new TextDecoder(encoding).decode(Uint8Array.from(bytes));
    for (let at = 0; at < text.length; at++) table[text.charCodeAt(at) - FIRST] |= flag;
  }
  return table;
}

let table: Uint8Array | undefined;

/** How many of the text's characters are in one of the sets `within` and in none of `outside`. */
export function countHan(text: string, within: number, outside: number): number {
  table ??= buildTable();
  let found = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= FIRST && code <= LAST && table[code - FIRST] & within && !(table[code - FIRST] & outside)) found++;
  }
  return found;
}

export const HAN = /\p{sc=Han}/u;
export const KANA = /[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ]/;

/** Function words whose characters Japanese also has, but hardly uses. */
const CHINESE_GRAMMAR =
  /[這們麼嗎呢吧啊呀哦喔嘛咦哈哪妳您沒么很]|[我他][的是也不就都要在]|不[是要會能]|[就也都還思]是|[好來去到]了/g;

export const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

export const signsOfChinese = (text: string): number =>
  countHan(text, SIMPLIFIED | TRADITIONAL, JAPANESE) + count(text, CHINESE_GRAMMAR);

export const runsOfKana = (text: string): number => count(text, /[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ][ぁ-ゖァ-ヺーｦ-ﾟ]*/g);

/** After a full stop and the brackets that close on it, but not inside a quotation that the sentence carries on from. */
export const HAN_SENTENCE_END = /(?<=[。！？!?｡][」』”’）)》]{0,2})(?![。！？!?｡」』”’）)》…～ー、，,])/g;

/** Half-width kana and punctuation only: NFKC on all of a text would also change …, ① and ？. */
export const widen = (text: string): string => text.replace(/[｡-ﾟ]+/g, (narrow) => narrow.normalize('NFKC'));
