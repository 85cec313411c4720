// What people write at the head of a column, or in a file's name, to say which language it holds.
import { PROFILES } from '../../languages/profiles';

const CODES = 'zh ja en bo ko de fr es pt it ru ar vi th nl pl tr uk'.split(' ');

/** Words that head a column of text without naming its language. */
const GENERIC =
  /source|target|src|tgt|trg|original|translation|simplified|traditional|hans|hant|sentences?|subtitles?|text|lines?|原文|译文|譯文|訳文|翻译|翻譯|翻訳|源语言|目标语言|字幕|台词|台詞|セリフ|句子|文本|内容|简体|簡体字?|繁[体體]字?|[訳文]$/g;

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

const wordsOf = (label: string): string[] =>
  label
    .normalize('NFKC')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** The language that a heading names: `zh-CN`, `text_ja`, `中文台词`. `und` for one like `Source`; nothing for other text. */
export function languageOfLabel(label = ''): string | undefined {
  const words = label.length > 40 ? [] : wordsOf(label.replace(/^([a-z]{2})[-_][a-z]{2}$/i, '$1'));
  const named = words.map((word) => languageNamed(word) ?? (word.replace(GENERIC, '') ? undefined : 'und'));
  if (!named.length || named.includes(undefined)) return undefined;
  return named.find((language) => language !== 'und') ?? 'und';
}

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
