import { plural, formatCount } from '../../base/message';
import type { LeftOut } from '../../corpus/pairs';

export const messages = {
  title: { en: 'Export', zh: '导出', ja: 'エクスポート' },
  scope: { en: 'What', zh: '范围', ja: '対象' },
  episode: { en: 'This episode', zh: '本剧集', ja: 'このエピソード' },
  series: { en: 'A series', zh: '一个系列', ja: 'シリーズ' },
  whichSeries: { en: 'Series', zh: '系列', ja: 'シリーズ名' },
  selection: { en: 'The selected episodes', zh: '所选剧集', ja: '選択したエピソード' },
  everything: { en: 'Everything', zh: '全部', ja: 'すべて' },
  languages: { en: 'Languages', zh: '语言对', ja: '言語ペア' },
  format: { en: 'Format', zh: '格式', ja: '形式' },
  tsv: { en: 'TSV, for training', zh: 'TSV，用于训练', ja: 'TSV（学習用）' },
  jsonl: { en: 'JSONL, with times and confidence', zh: 'JSONL，含时间和置信度', ja: 'JSONL（時刻と確信度つき）' },
  xlsx: { en: 'XLSX, for a spreadsheet', zh: 'XLSX，用于电子表格', ja: 'XLSX（表計算ソフト用）' },
  unit: { en: 'A pair is', zh: '句对单位', ja: 'ペアの単位' },
  sentence: { en: 'A whole sentence', zh: '完整的句子', ja: '文全体' },
  row: { en: 'One row', zh: '一行', ja: '1 行' },
  doubtful: { en: 'Include doubtful pairs', zh: '包含存疑句对', ja: '要確認のペアを含める' },
  punctuate: {
    en: 'Punctuate Chinese and Japanese by machine',
    zh: '由机器为中文和日文加标点',
    ja: '中国語と日本語に機械で句読点を付ける',
  },
  equivalents: (count: number) => ({
    en: `Add ${plural(count, 'equivalent translation')}, and tag each line with its domain`,
    zh: `加入 ${formatCount(count)} 条内容对等译文，并为每行加上领域标签`,
    ja: `内容等価訳 ${formatCount(count)} 件を加え、各行にドメインタグを付ける`,
  }),
  included: (pairs: number, checked: number) => ({
    en: `${plural(pairs, 'pair')}, ${formatCount(checked)} of them confirmed or edited.`,
    zh: `共 ${formatCount(pairs)} 个句对，其中 ${formatCount(checked)} 个已确认或编辑。`,
    ja: `${formatCount(pairs)} ペア（うち確定・編集済み ${formatCount(checked)}）。`,
  }),
  leftOut: ({ doubtful, incomplete, unpaired, dropped }: LeftOut, doubtfulRows: number) => {
    const [held, rows, part, lone, gone] = [doubtful, doubtfulRows, incomplete, unpaired, dropped].map(formatCount);
    return {
      en: `Left out: ${doubtful ? `${plural(doubtful, 'pair')} held back by ${plural(doubtfulRows, 'doubtful row')}, ` : ''}${incomplete ? `${part} incomplete, ` : ''}${lone} unpaired, ${gone} dropped.`,
      zh: `未导出：${doubtful ? `因 ${rows} 行存疑而暂缓的句对 ${held}，` : ''}${incomplete ? `不完整 ${part}，` : ''}未配对 ${lone}，弃用 ${gone}。`,
      ja: `含めないもの：${doubtful ? `要確認の ${rows} 行による保留ペア ${held}、` : ''}${incomplete ? `不完全 ${part}、` : ''}対応なし ${lone}、除外 ${gone}。`,
    };
  },
  preview: { en: 'Preview', zh: '预览', ja: 'プレビュー' },
  gathering: { en: 'Gathering pairs', zh: '正在汇总句对', ja: 'ペアを集めています' },
  download: { en: 'Download', zh: '下载', ja: 'ダウンロード' },
};
