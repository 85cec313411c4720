// What two languages have in common on the page: characters, once folded to one form, and a usual ratio of lengths.
import shinjitai from 'opencc-js/dict/JPShinjitaiCharacters';
import traditional from 'opencc-js/dict/TSCharacters';
import { byUnit, foldText } from '../base/text';
import type { Pair } from '../model/pair';
import { baseLanguageOf, languageOf } from './profiles';

/** OpenCC's tables read `from to|from to`. Only entries of one code unit serve, since offsets must hold. */
function parseTable(entries: string): Map<string, string> {
  const table = new Map<string, string>();
  for (const entry of entries.split('|')) if (entry.length === 3) table.set(entry[0], entry[2]);
  return table;
}

/** Kanji that OpenCC leaves alone or takes to a form that Chinese does not use. */
const ODD_KANJI =
  '緒 绪|研 研|闘 斗|併 并|瓶 瓶|姉 姐|氷 冰|予 予|概 概|郷 乡|鉱 矿|戸 户|呉 吴|娯 娱|晃 晃|舎 舍|呪 咒|讐 仇|渋 涩|叙 叙|粧 妆|慎 慎|' +
  '疎 疏|窓 窗|聡 聪|値 值|兎 兔|妬 妒|働 动|呑 吞|姫 姬|砲 炮|挙 举|萌 萌|褒 褒|頬 颊|翻 翻|隣 邻|隷 隶|郎 郎|汚 污|廻 回|繋 系|舗 铺|讃 赞';

const [toOldForm, toSimplified, oddKanji] = [shinjitai, traditional, ODD_KANJI].map(parseTable);

function fold(character: string, japanese: boolean): string {
  const plain = foldText(character);
  if (plain.length !== 1) return character;
  if (!japanese) return toSimplified.get(plain) ?? plain;
  const old = toOldForm.get(plain) ?? plain;
  return oddKanji.get(plain) ?? toSimplified.get(old) ?? toSimplified.get(plain) ?? old;
}

const [foldKanji, foldHanzi] = [true, false].map((japanese) => byUnit((unit) => fold(unit, japanese).charCodeAt(0)));

/** What `matchKey` does to each UTF-16 unit. */
export const unitFolder = (language: string): ((code: number) => number) =>
  baseLanguageOf(language).code === 'ja' ? foldKanji : foldHanzi;

/** The text with kanji as simplified hanzi, in one width and case: one character for each, so that offsets hold. */
export function matchKey(text: string, language: string): string {
  const folded = unitFolder(language);
  let key = '';
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const own = folded(code);
    if (own === code) continue;
    key += text.slice(from, at) + String.fromCharCode(own);
    from = at + 1;
  }
  return key + text.slice(from);
}

/** The usual length of side 1's text, for each character of side 0's. */
export const lengthRatio = (languages: Pair<string>): number =>
  baseLanguageOf(languages[1]).wordiness / baseLanguageOf(languages[0]).wordiness;

/** How long some letters take to say, counted in average letters of their language. */
export function spokenLength(letters: string, language: string): number {
  const { han, kana, other } = languageOf(language).pace;
  let length = 0;
  for (let at = 0; at < letters.length; at++) {
    const code = letters.charCodeAt(at);
    length += code >= 0x3400 && code < 0xff00 ? han : code >= 0x3000 && code < 0x3400 ? kana : other;
  }
  return length;
}

/** Whether both languages write Han characters, so that a translation is expected to share some. */
export const shareHan = (languages: Pair<string>): boolean =>
  languages.every((language) => baseLanguageOf(language).usesHan);
