import { plural, formatCount } from '../../base/message';

/** The first screen's own words. The report's load with it. */
export const messages = {
  import: { en: 'Import', zh: '导入', ja: 'インポート' },
  drop: { en: 'Drop subtitle files here', zh: '将字幕文件拖到这里', ja: '字幕ファイルをここにドロップ' },
  dropMore: { en: 'Drop more files here', zh: '可继续拖入文件', ja: 'ファイルを追加でドロップできます' },
  hint: {
    en: 'A Chinese and a Japanese file, one bilingual file, or a whole season.',
    zh: '中文和日文文件各一个、一个双语文件，或整整一季都可以。',
    ja: '中国語と日本語のファイル、二言語のファイル、1 シーズンまるごとでも。',
  },
  kinds: {
    en: 'ASS, SRT, WebVTT, TTML, JSON, LRC and other subtitles, text, HTML or EPUB, also in folders, zip, 7z, RAR or MKV',
    zh: 'ASS、SRT、WebVTT、TTML、JSON、LRC 等字幕，文本、HTML 或 EPUB，也可放在文件夹、zip、7z、RAR 或 MKV 中',
    ja: 'ASS、SRT、WebVTT、TTML、JSON、LRC などの字幕、テキスト、HTML、EPUB（フォルダー、zip、7z、RAR、MKV の中でも可）',
  },
  chooseFiles: { en: 'Choose files', zh: '选择文件', ja: 'ファイルを選択' },
  chooseFolder: { en: 'Choose a folder', zh: '选择文件夹', ja: 'フォルダーを選択' },
  sample: { en: 'Try the sample', zh: '试用示例', ja: 'サンプルを試す' },
  working: { en: 'Importing…', zh: '正在导入…', ja: 'インポート中…' },

  replace: { en: 'Replace', zh: '替换', ja: '置き換える' },
  replaceTitle: (language: string) => ({
    en: `Replace the ${language} file`,
    zh: `替换${language}文件`,
    ja: `${language}のファイルを置き換える`,
  }),
  replaceHint: (name: string) => ({
    en: `This side now comes from ${name}. Decisions stay wherever the new file has the same lines; the rest is aligned again.`,
    zh: `这一侧目前来自 ${name}。新文件中台词相同之处，已做的判断会保留；其余部分将重新对齐。`,
    ja: `この側は現在 ${name} から読み込まれています。新しいファイルに同じセリフがあれば判断は引き継がれ、残りは再アラインします。`,
  }),
  chooseFile: { en: 'Choose a file', zh: '选择文件', ja: 'ファイルを選択' },
  wouldKeep: (kept: number, of: number) => ({
    en: `The work on ${formatCount(kept)} of ${plural(of, 'row')} will be kept. Undo brings back the former file and the rest, and a copy goes to the trash.`,
    zh: `${formatCount(of)} 行已处理的内容中将保留 ${formatCount(kept)} 行。撤销可找回原文件和其余内容，回收站中也会留一份副本。`,
    ja: `作業済みの ${formatCount(of)} 行のうち ${formatCount(kept)} 行を引き継ぎます。「元に戻す」で元のファイルと残りの作業が戻り、ゴミ箱にもコピーが残ります。`,
  }),
};
