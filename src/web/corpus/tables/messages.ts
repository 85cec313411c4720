import { formatCount, plural } from '../../../base/message';

export const messages = {
  reading: { en: 'Reading', zh: '正在读取', ja: '読み込んでいます' },
  importing: { en: 'Importing', zh: '正在导入', ja: 'インポートしています' },
  import: { en: 'Import', zh: '导入', ja: 'インポート' },
  done: { en: 'Done', zh: '完成', ja: '完了' },
  column: (language: string) => ({ en: `${language} column`, zh: `${language}所在列`, ja: `${language}の列` }),
  languageOf: (column: string) => ({ en: `Language of ${column}`, zh: `${column} 列的语言`, ja: `${column} 列の言語` }),
  firstRow: { en: 'First row', zh: '起始行', ja: '開始行' },
  hidden: { en: 'Hidden in the workbook', zh: '在工作簿中已隐藏', ja: 'ブックでは非表示' },
  mustDiffer: {
    en: 'Choose two different columns, in different languages.',
    zh: '请选择语言不同的两列。',
    ja: '言語の異なる 2 つの列を選んでください。',
  },
  imported: (rows: number, parts: number) => ({
    en: parts ? `Imported ${plural(rows, 'row')}, in ${plural(parts, 'part')}.` : 'Nothing new was imported.',
    zh: parts ? `已导入 ${formatCount(rows)} 行，分为 ${formatCount(parts)} 个部分。` : '没有导入新内容。',
    ja: parts
      ? `${formatCount(rows)} 行を ${formatCount(parts)} パートに分けてインポートしました。`
      : '新しい行はありませんでした。',
  }),
  known: (rows: number) => ({
    en: `The library already had ${plural(rows, 'row')}, and keeps the work done there.`,
    zh: `资料库中已有 ${formatCount(rows)} 行，其中的工作保持不变。`,
    ja: `${formatCount(rows)} 行はすでにライブラリにあり、作業内容はそのままです。`,
  }),
  openFirst: { en: 'Open in the editor', zh: '在编辑器中打开', ja: 'エディターで開く' },
};
