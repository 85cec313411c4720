import type { Phrase } from '../../model/phrase';

export const aboutFile = (name: string, { en, zh, ja }: Phrase): Phrase => ({
  en: `${name}: ${en}`,
  zh: `${name}：${zh}`,
  ja: `${name}：${ja}`,
});

export const words = {
  emptyFolder: {
    en: 'The folder holds no subtitle or text files.',
    zh: '文件夹中没有字幕或文本文件。',
    ja: 'フォルダーに字幕ファイルもテキストファイルもありません。',
  },
  known: {
    en: 'This episode was already in the library, and is as you left it.',
    zh: '资料库中已有这一集，内容保持不变。',
    ja: 'このエピソードはすでにライブラリにあります。作業内容はそのままです。',
  },
};
