// What people write at the head of a column, or in a file's name, to say which language it holds.
import { foldText } from '../../base/text';
import { PROFILES } from '../../languages/profiles';

const CODES = 'zh ja en bo ko de fr es pt it ru ar vi th nl pl tr uk'.split(' ');

/** Words that head a column of text without naming its language. */
const GENERIC =
  /source|target|reference|terms?|words?|meaning|examples?|参考|单词|單詞|単語|词语|词汇|术语|用語|释义|釋義|意思|意味|例句|例文|対訳|src|tgt|trg|original|translation|simplified|traditional|hans|hant|sentences?|subtitles?|text|lines?|columns?|unnamed|列|原句|台本|テキスト|原文|译文|譯文|訳文|翻译|翻譯|翻訳|源语言|目标语言|字幕|台词|台詞|セリフ|句子|文本|内容|简体|簡体字?|繁[体體]字?|[訳文]$/g;

const LANGUAGE_BY_NAME = new Map([
  ...CODES.flatMap((code) =>
    ['en', 'zh', 'ja', code].map(
      (locale) => [new Intl.DisplayNames(locale, { type: 'language' }).of(code)!.toLowerCase(), code] as const,
    ),
  ),
  ...CODES.map((code) => [code, code] as const),
  ...PROFILES.flatMap(({ code, names }) => names.map((name) => [name, code] as const)),
]);

const languageNamed = (word: string): string | undefined =>
  LANGUAGE_BY_NAME.get(word) ?? LANGUAGE_BY_NAME.get(word.replace(GENERIC, ''));

const wordsOf = (label: string): string[] => foldText(label).match(/\p{L}+/gu) ?? [];

/** The language that a heading names: `zh-CN`, `text_ja`, `中文台词`. `und` for one like `Source`; nothing for other text. */
export function languageOfLabel(label = ''): string | undefined {
  const words = label.length > 40 ? [] : wordsOf(label.replace(/^([a-z]{2})[-_][a-z]{2}$/i, '$1'));
  const named = words.map((word) => languageNamed(word) ?? (word.replace(GENERIC, '') ? undefined : 'und'));
  if (!named.length || named.includes(undefined)) return undefined;
  return named.find((language) => language !== 'und') ?? 'und';
}

/** Names that are long enough to be trusted inside other words. */
const LONG_NAMES = [...LANGUAGE_BY_NAME].filter(([name]) => name.length > (/^[a-z]/.test(name) ? 4 : 1));

/** The language that a heading mentions among other words, as `中国語訳（田中）` and `Chinese (PRC)` do. */
export function languageMentioned(label = ''): string | undefined {
  const text = wordsOf(label).join(' ');
  return (
    languageOfLabel(label) ??
    languageOfLabel(label.replace(/[(（[【].*/, '')) ??
    LONG_NAMES.find(([name]) => text.includes(name))?.[1]
  );
}

const ANNOTATION =
  /^(?:(?:平|片|振り?)?[假仮]名|読み(?:方|仮名)?|[发發発]音|よみがな|よみ|ふりがな|フリガナ|かな|[读讀]音|注音|拼音|罗马[音字]|ローマ字|[词詞]性|品詞|[备備][注註考]|注[释釋釈]|メモ|コメント|说话人|說話人|話者|角色|pinyin|romaji|readings?|kana|furigana|notes?|comments?|remarks?|speaker)$/;

/** Whether a heading is that of readings, notes or speakers, which are no translation whatever their language. */
export const isAnnotationLabel = (label = ''): boolean => ANNOTATION.test(wordsOf(label).join(''));

/** The language that a path names last, and the path without such names: what two line-aligned files have in common. */
export function splitPath(path: string): { language?: string; stem: string } {
  let language: string | undefined;
  const stem = path.replace(/\p{L}+/gu, (word) => {
    const named = LANGUAGE_BY_NAME.get(word.toLowerCase());
    language = named ?? language;
    return named ? '' : word;
  });
  return { language, stem };
}
