import { plural, formatCount } from '../../../base/message';

export const messages = {
  reading: { en: 'Reading', zh: '正在读取', ja: '読み込んでいます' },
  importing: { en: 'Importing', zh: '正在导入', ja: 'インポートしています' },
  import: { en: 'Import', zh: '导入', ja: 'インポート' },
  done: { en: 'Done', zh: '完成', ja: '完了' },
  column: (language: string) => ({ en: `${language} column`, zh: `${language}所在列`, ja: `${language}の列` }),
  imported: (rows: number, parts: number) => ({
    en: parts ? `Imported ${plural(rows, 'row')}, in ${plural(parts, 'part')}.` : 'Nothing new was imported.',
    zh: parts ? `已导入 ${formatCount(rows)} 行，分为 ${formatCount(parts)} 个部分。` : '没有导入新内容。',
    ja: parts
      ? `${formatCount(rows)} 行を ${formatCount(parts)} パートに分けてインポートしました。`
      : '新しい行はありませんでした。',
  }),
  known: (parts: number) => ({
    en: `The library already had ${plural(parts, 'part')}, and keeps the work done there.`,
    zh: `资料库中已有 ${formatCount(parts)} 个部分，其中的工作保持不变。`,
    ja: `${formatCount(parts)} パートはすでにライブラリにあり、作業内容はそのままです。`,
  }),
  openFirst: { en: 'Open in the editor', zh: '在编辑器中打开', ja: 'エディターで開く' },
};
