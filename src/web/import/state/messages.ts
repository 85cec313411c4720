import type { Message } from '../../../base/message';

export const aboutFile = (name: string, { en, zh, ja }: Message): Message => ({
  en: `${name}: ${en}`,
  zh: `${name}：${zh}`,
  ja: `${name}：${ja}`,
});

export const messages = {
  emptyFolder: {
    en: 'The folder holds no subtitle or text files.',
    zh: '文件夹中没有字幕或文本文件。',
    ja: 'フォルダーに字幕ファイルもテキストファイルもありません。',
  },
  copy: {
    en: 'The library already has this episode from another release. To use the new file, choose “Replace” among the commands.',
    zh: '资料库中已有这一集的另一个版本。如需改用新文件，请在命令中选择“替换”。',
    ja: 'このエピソードの別の版がすでにライブラリにあります。新しいファイルを使うには、コマンドの「置き換える」を選んでください。',
  },
  known: {
    en: 'This episode was already in the library, and is as you left it.',
    zh: '资料库中已有这一集，内容保持不变。',
    ja: 'このエピソードはすでにライブラリにあります。作業内容はそのままです。',
  },
};
