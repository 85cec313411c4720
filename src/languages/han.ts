// Which languages use a Han character, told by the national character sets that every decoder already carries.

export const SIMPLIFIED = 1;
export const TRADITIONAL = 2;
export const JAPANESE = 4;
/** Windows' Japanese set, which adds the rarer kanji of names. */
export const EXTENDED_JAPANESE = 8;
/** The first level of each set holds its everyday characters. */
export const COMMON_SIMPLIFIED = 16;
const COMMON = 32;

/** The first and last two-byte code of each set's Han characters. */
const SETS = [
  { flag: SIMPLIFIED | COMMON_SIMPLIFIED | COMMON, encoding: 'gb18030', first: 0xb0a1, last: 0xd7fe },
  { flag: SIMPLIFIED, encoding: 'gb18030', first: 0xd8a1, last: 0xf7fe },
  // Between these two lie Big5's extensions, which include simplified forms.
  { flag: TRADITIONAL | COMMON, encoding: 'big5', first: 0xa440, last: 0xc67e },
  { flag: TRADITIONAL, encoding: 'big5', first: 0xc940, last: 0xf9fe },
  { flag: JAPANESE | EXTENDED_JAPANESE | COMMON, encoding: 'euc-jp', first: 0xb0a1, last: 0xcffe },
  { flag: JAPANESE | EXTENDED_JAPANESE, encoding: 'euc-jp', first: 0xd0a1, last: 0xf4fe },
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
    for (let at = 0; at < text.length; at++)
      if (text.charCodeAt(at) >= FIRST) table[text.charCodeAt(at) - FIRST] |= flag;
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

/** How many of the text's characters are Han, but in everyday use in no language. */
export function countRareHan(text: string): number {
  table ??= buildTable();
  let found = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= FIRST && code <= LAST && !(table[code - FIRST] & COMMON)) found++;
  }
  return found;
}

/** The characters that only traditional Chinese has, less those that only simplified has. */
export function traditionalLead(text: string): number {
  table ??= buildTable();
  let lead = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const sets = code >= FIRST && code <= LAST ? table[code - FIRST] & (SIMPLIFIED | TRADITIONAL) : 0;
    // The simplified set keeps 後 and 於 for a few names.
    if (sets === TRADITIONAL || code === 0x5f8c || code === 0x65bc) lead++;
    else if (sets === SIMPLIFIED) lead--;
  }
  return lead;
}

export const HAN = /\p{sc=Han}/u;
export const KANA = /[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ]/;

/** Function words whose characters Japanese also has, but hardly uses. */
const CHINESE_GRAMMAR =
  /[這們麼嗎呢吧啊呀哦喔嘛咦哈哪妳您沒么很]|[我他][的是也不就都要在]|不[是要會能]|[就也都還思]是|[好來去到]了/g;

/** How often a global pattern matches. It must not match the empty text. */
export function count(text: string, pattern: RegExp): number {
  let found = 0;
  for (pattern.lastIndex = 0; pattern.test(text);) found++;
  return found;
}

/** Whether the text has at least `needed` characters or words that only Chinese has. */
export function showsChinese(text: string, needed = 1): boolean {
  const characters = countHan(text, SIMPLIFIED | TRADITIONAL, JAPANESE);
  return characters >= needed || characters + count(text, CHINESE_GRAMMAR) >= needed;
}

const RUN_OF_KANA = /[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ][ぁ-ゖァ-ヺーｦ-ﾟ]*/g;

export const runsOfKana = (text: string): number => count(text, RUN_OF_KANA);

/** After a full stop and the brackets that close on it, but not inside a quotation that the sentence carries on from. */
export const HAN_SENTENCE_END = /(?<=[。！？!?｡][」』”’）)》]{0,2})(?![。！？!?｡」』”’）)》…～ー、，,])/g;

/** Half-width kana and punctuation only: NFKC on all of a text would also change …, ① and ？. */
export const widen = (text: string): string =>
  !/[｡-ﾟ]/.test(text) ? text : text.replace(/[｡-ﾟ]+/g, (narrow) => narrow.normalize('NFKC'));
