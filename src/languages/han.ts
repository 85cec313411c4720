// Which languages use a Han character, told by the national character sets that every decoder already carries.

export const SIMPLIFIED = 1;
export const TRADITIONAL = 2;
export const JAPANESE = 4;

/** The lead bytes of each set's Han characters. */
const SETS = [
  { flag: SIMPLIFIED, encoding: 'gb18030', leads: [0xb0, 0xf7], firstTrail: 0xa1 },
  { flag: TRADITIONAL, encoding: 'big5', leads: [0xa4, 0xf9], firstTrail: 0x40 },
  { flag: JAPANESE, encoding: 'euc-jp', leads: [0xb0, 0xf4], firstTrail: 0xa1 },
];
const FIRST = 0x4e00;
const LAST = 0x9fff;

function buildTable(): Uint8Array {
  const table = new Uint8Array(LAST - FIRST + 1);
  for (const { flag, encoding, leads, firstTrail } of SETS) {
    const bytes: number[] = [];
    for (let lead = leads[0]; lead <= leads[1]; lead++) {
      // Big5 leaves these rows to extensions, on which decoders differ.
      if (flag === TRADITIONAL && (lead === 0xc7 || lead === 0xc8)) continue;
      for (let trail = firstTrail; trail < 0xff; trail++) if (trail < 0x7f || trail > 0xa0) bytes.push(lead, trail);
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
