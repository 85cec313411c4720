import { plural, formatCount } from '../../base/message';
import type { Pair } from '../../model/pair';

export const messages = {
  empty: { en: 'The file is empty.', zh: '文件是空的。', ja: 'ファイルが空です。' },
  longLine: {
    en: 'A line is over a million characters long, so this is not a table of sentences.',
    zh: '有一行超过一百万个字符，这不是句对表格。',
    ja: '100 万文字を超える行があるため、対訳の表として読めません。',
  },
  notJson: (count: number, first: number) => ({
    en: `${plural(count, 'line')} could not be read as JSON, beginning with line ${formatCount(first)}. The others were read.`,
    zh: `有 ${formatCount(count)} 行不是有效的 JSON（最早在第 ${formatCount(first)} 行）。其余各行已读取。`,
    ja: `${formatCount(count)} 行を JSON として読めませんでした（最初は ${formatCount(first)} 行目）。ほかの行は読み込みました。`,
  }),
  cutShort: {
    en: 'The file is cut short. Its whole units were read.',
    zh: '文件不完整。已读取其中完整的翻译单元。',
    ja: 'ファイルが途中で切れています。完全な翻訳単位だけを読み込みました。',
  },
  badWorkbook: {
    en: 'This workbook is damaged, locked with a password, or not XLSX. Save it as XLSX or CSV.',
    zh: '该工作簿已损坏、设有密码或不是 XLSX 格式。请另存为 XLSX 或 CSV。',
    ja: 'このブックは壊れているか、パスワード付きか、XLSX 形式ではありません。XLSX か CSV で保存してください。',
  },
  largeWorkbook: (megabytes: number) => ({
    en: `This workbook unpacks to over ${megabytes} MB. Save it as CSV, which may be of any size.`,
    zh: `该工作簿解压后超过 ${megabytes} MB。请另存为 CSV，CSV 不限大小。`,
    ja: `このブックは展開すると ${megabytes} MB を超えます。サイズ制限のない CSV で保存してください。`,
  }),
  unequalLines: ([a, b]: Pair<string>, [m, n]: Pair<number>) => ({
    en: `Line-aligned files must be equally long, but ${a} has ${plural(m, 'line')} and ${b} has ${plural(n, 'line')}.`,
    zh: `逐行对齐的文件行数必须相同，但 ${a} 有 ${formatCount(m)} 行，${b} 有 ${formatCount(n)} 行。`,
    ja: `行対応のファイルは同じ行数である必要がありますが、${a} は ${formatCount(m)} 行、${b} は ${formatCount(n)} 行です。`,
  }),
};
