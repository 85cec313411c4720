// What is left of a line without its cries, stammers and titles. Replies such as はい and 好 are words, and stay.
import { INTERJECTION, isInterjection } from '../languages/endings';

const FILLER =
  /^(?:ね[えぇー]|な[あぁー]|あれ|あら|ま[あぁ]|あの[ねうーさ]?|[そこ]の|(?:えー?っ?と)+|おっと|こら|ほら|うむ|や[あぁ]|よう|イヤ|いや[ーあぁ]|那个|这个嘛?|[喂呐嘻啦哟嘛咳啧切嘘]+)$/;
const REPLY = /^(?:は[ーぁあ]?い[っッ]?|ハイ|いいえ|いえ|ううん|いい[わえ]?|おはよう?|おいおい|ほんわ|ええわ)$/;

export const TITLE =
  /(?<=.)(?:さ[ーあぁ]?ん|ちゃ[ーあぁ]?ん|くん|君|さま|様|先生|先輩|殿|氏)(?:って|です|は|か)?[っッー]?$/;

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}\p{M}・·]+/gu) ?? [];

const isCry = (word: string): boolean =>
  !REPLY.test(word) && !/\d/.test(word) && (isInterjection(word) || FILLER.test(word));

const isStammer = (word: string, next = ''): boolean => next.startsWith(word) || /^[ぁ-ヺ][っッ]?$/.test(word);

export const meaningfulWords = (text: string): string[] =>
  wordsOf(text.replace(/[～〜~]/g, '')).filter((word, at, words) => !isCry(word) && !isStammer(word, words[at + 1]));

/** A line that ends in a Han character that no cry has ends in a word, which settles most lines at once. */
const LAST_OF_WORD = new RegExp(`[一-鿿](?<![${(INTERJECTION.source + FILLER.source).replace(/[^一-鿿]/g, '')}])$`);

export const hasMeaningfulWord = (text: string): boolean =>
  LAST_OF_WORD.test(text.slice(-1)) || meaningfulWords(text).length > 0;

/** No line of cries and names alone is longer. */
export const LONGEST_CALL = 24;
