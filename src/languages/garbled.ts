// Text that was decoded in the wrong encoding, now or before it was last saved.
import { count, countRareHan } from './han';

/** What Windows-1252 and Latin-1 make of a byte that continues a UTF-8 character. */
const TRAIL = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const WESTERN = new RegExp(
  [
    // UTF-8: a character of three bytes twice over, or an accented letter or a quotation mark.
    `(?:[ã-ï]${TRAIL}{1,2}){2}|^[ã-é]${TRAIL}{2}$|(?:[ÐÑ]${TRAIL}){2}|Ã[\\x80-\\xbf]|â€`,
    // Any other encoding: no language writes five such characters in a row.
    '(?=.?[À-ÖØ-öø-ÿ])[¡-ÿ]{5}',
    '(?:[‚ƒ][\\x80-ÿ]){3}',
  ].join('|'),
  'm',
);
/** Capitals in the middle of words and box drawing, as when bytes of East Asian text are read one by one as Cyrillic or Greek. */
const JUMBLED = /(?:[а-џά-ώ][Ѐ-ЯΆ-Ϋ].*){2}|(?:[г-й][^а-я -~]{2}){2}|[а-яА-Я][─-╬]|[─-╬][а-яА-Я]/;
/** What stands for a lost byte, as it is and after another round through GBK or Big5. A lone one that opens a line was a mark, unless a Latin word follows. */
const LOST = /.\ufffd|\ufffd ?[A-Z]?[a-z]|锟斤拷|嚙踝蕭|ï¿½/;
/** The first two bytes of UTF-8's kana, read as Shift_JIS or as GBK. */
const MISREAD_KANA = /[縺繧繝銇銈銉]/g;
const SUSPECT = /[\x80-\u04ff\ufffd]/;

/** Rare Han characters must be this many different ones, and this share of a line, to be no language's. */
const RARE_COUNT = 4;
const RARE_SHARE = 0.35;

export function isGarbled(text: string): boolean {
  if (SUSPECT.test(text) && (WESTERN.test(text) || JUMBLED.test(text) || LOST.test(text))) return true;
  const rare = countRareHan(text);
  if (!rare) return false;
  if (LOST.test(text) || (rare >= 2 && count(text, MISREAD_KANA) >= 2)) return true;
  return (
    rare >= Math.max(RARE_COUNT, text.length * RARE_SHARE) && countRareHan([...new Set(text)].join('')) >= RARE_COUNT
  );
}

const EAST_ASIAN = /[ぁ-ヺㄅ-ㆎ\u4e00-\u9fff가-힣ｦ-ﾝ]/g;
/** Hiragana, and the commonest characters of Chinese and Korean. Running text is about a third these, and misread text has hardly any. */
const EVERYDAY =
  /[ぁ-ん的了是我你不一这這个個们們在有就人也要好来來说說么麼他她之大上子到和年第이다는을가하고에지요어나서도니]/g;
/** Signs from the upper half of Western code pages that text seldom has. */
const ODD_SIGNS = /[\x80-\x9f¢¤¦¨ª¬¯²³µ¶¸¹¼-¾‚ƒ†‡‰]/g;
/** Fewer different characters than this may be a name or a sign. */
const ENOUGH = 30;

const wideOf = (texts: readonly string[]): string[] => [...new Set(texts)].filter((text) => /[^\0-~]/.test(text));

/** Many lines are told by less than one is. They may be a list of words. */
export function lookGarbled(texts: readonly string[]): boolean {
  const wide = wideOf(texts);
  if (wide.filter(isGarbled).length > Math.max(1, wide.length * 0.3)) return true;
  const all = wide.join('');
  return count(all, ODD_SIGNS) > Math.max(10, all.length * 0.1);
}

/** Running text is also told by what it lacks. */
export function areGarbled(texts: readonly string[]): boolean {
  if (lookGarbled(texts)) return true;
  const all = wideOf(texts).join('');
  const everyday = count(all, EVERYDAY);
  if (everyday > all.length * 0.05) return false;
  const eastAsian = all.match(EAST_ASIAN) ?? [];
  // A poem or a list of words may lack them too, but is written in common characters.
  const isCommonHan = !/[ァ-ㆎ가-힣ｦ-ﾝ]/.test(all) && countRareHan(all) < eastAsian.length * 0.05;
  return !isCommonHan && new Set(eastAsian).size >= ENOUGH && everyday < eastAsian.length * 0.03;
}
