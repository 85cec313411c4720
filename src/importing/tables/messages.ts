import { formatCount, plural } from '../../base/message';
import type { Pair } from '../../model/pair';

export const messages = {
  removed: {
    en: 'These are the pairs that a build removed, so they are left out. To read them, give this file alone.',
    zh: '这些是构建时移除的句对，因此未读取。如需读取，请单独提供此文件。',
    ja: 'ビルドで除かれたペアの一覧なので、読み込みません。読み込むには、このファイルだけを指定してください。',
  },
  noColumns: (languages?: Pair<string>) => ({
    en: `No two columns of text ${languages ? `in ${languages.join(' and ')}` : 'in different languages'} were found. If there are, head them with their language codes, such as zh and ja, and save the file in UTF-8.`,
    zh: `未找到${languages ? `语言为 ${languages.join(' 和 ')} ` : '语言不同'}的两列文本。如果确实有，请用语言代码（如 zh 和 ja）作为列标题，并以 UTF-8 保存。`,
    ja: `${languages ? `${languages.join(' と ')} の` : '言語の異なる'}テキスト列が 2 つ見つかりません。ある場合は、zh や ja などの言語コードを見出しにし、UTF-8 で保存してください。`,
  }),
  noPartner: {
    en: 'This file has one column, and no partner to read it with line for line. Name the two alike, as in a.zh.txt and a.ja.txt.',
    zh: '该文件只有一列，且没有可与之逐行对应的文件。请将两个文件命名为 a.zh.txt 和 a.ja.txt 这样的形式。',
    ja: 'このファイルは 1 列だけで、行ごとに対応する相手がありません。a.zh.txt と a.ja.txt のように名前をそろえてください。',
  },
  hidden: {
    en: 'This sheet is hidden, so it is passed over. Unhide it to have it read.',
    zh: '该工作表已隐藏，因此被跳过。如需读取，请取消隐藏。',
    ja: 'このシートは非表示のため読み込みません。読み込むには再表示してください。',
  },
  inBackup: (rows: number) => ({
    en: `A backup has ${plural(rows, 'row')} of this table, so its copies are used.`,
    zh: `备份中已有此表格的 ${formatCount(rows)} 行，因此使用备份中的版本。`,
    ja: `この表の ${formatCount(rows)} 行はバックアップにあるため、そちらを使います。`,
  }),
  notATable: {
    en: 'This is not a table of pairs. Subtitles are imported in the library.',
    zh: '这不是句对表格。字幕请在资料库中导入。',
    ja: '対訳の表ではありません。字幕はライブラリでインポートしてください。',
  },
};
