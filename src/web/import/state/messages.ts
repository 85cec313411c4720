import type { Message } from '../../../base/message';

export const aboutFile = (name: string, { en, zh, ja }: Message): Message => ({
  en: `${name}: ${en}`,
  zh: `${name}：${zh}`,
  ja: `${name}：${ja}`,
});

export const messages = {
  working: { en: 'Importing…', zh: '正在导入…', ja: 'インポート中…' },
  stage: {
    reading: { en: 'Reading files…', zh: '正在读取文件…', ja: 'ファイルを読み込み中…' },
    pairing: { en: 'Pairing files…', zh: '正在配对文件…', ja: 'ファイルを組み合わせ中…' },
    storing: { en: 'Aligning episodes…', zh: '正在对齐剧集…', ja: 'エピソードを対応付け中…' },
  },
  unfinished: {
    en: 'An import has not finished. It can go on where it stopped.',
    zh: '有一次导入尚未完成，可以从中断处继续。',
    ja: '完了していないインポートがあります。中断したところから再開できます。',
  },
  resume: { en: 'Continue importing', zh: '继续导入', ja: 'インポートを再開' },
  discard: { en: 'Discard', zh: '放弃', ja: '破棄' },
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
