import { plural, formatCount } from '../../base/message';

export const messages = {
  dictionary: { en: 'Dictionary', zh: '词典', ja: '辞書' },
  languages: { en: 'Languages', zh: '语言', ja: '言語' },
  about: {
    en: 'Find out which words translate which, from the confirmed and confident pairs in your library. The editor then marks them, and they help to align plain text.',
    zh: '根据资料库中已确认和可信的句对，找出互为翻译的词语。之后编辑器会标出这些词，纯文本的对齐也会用到它们。',
    ja: 'ライブラリの確定済み・確実な対訳ペアから、対応する単語を見つけます。見つかった訳語はエディターで強調され、テキストの対応付けにも使われます。',
  },
  noPairs: {
    en: 'There are no pairs to learn from yet. Import some files first.',
    zh: '还没有可供学习的句对。请先导入文件。',
    ja: '学習に使える対訳ペアがまだありません。先にファイルをインポートしてください。',
  },
  build: { en: 'Build the dictionary', zh: '生成词典', ja: '辞書を作成' },
  rebuild: { en: 'Build again', zh: '重新生成', ja: '作り直す' },
  leastCount: { en: 'Least count', zh: '最少出现次数', ja: '最小出現回数' },
  aligning: { en: 'Aligning words', zh: '正在对齐词语', ja: '単語を対応付け中' },
  working: { en: 'Preparing', zh: '正在准备', ja: '準備中' },
  summary: (entries: number, pairs: number) => ({
    en: `${plural(entries, 'entry', 'entries')} from ${plural(pairs, 'pair')}.`,
    zh: `${formatCount(entries)} 个词条，来自 ${formatCount(pairs)} 个句对。`,
    ja: `${formatCount(pairs)} 件の対訳ペアから ${formatCount(entries)} 項目。`,
  }),
  outdated: (pairs: number) => ({
    en: `The library now has ${plural(pairs, 'pair')}.`,
    zh: `资料库现有 ${formatCount(pairs)} 个句对。`,
    ja: `現在のライブラリの対訳ペアは ${formatCount(pairs)} 件です。`,
  }),
  noEntries: {
    en: 'No translation was seen often enough. Import more, or lower the least count.',
    zh: '没有出现次数足够多的译词。请导入更多文件，或降低最少出现次数。',
    ja: '十分な回数現れた訳語がありません。ファイルを追加するか、最小出現回数を下げてください。',
  },
  exportEntries: { en: 'Export TSV', zh: '导出 TSV', ja: 'TSV をエクスポート' },
  exportLinks: { en: 'Export word links', zh: '导出词对齐', ja: '単語対応をエクスポート' },
  aboutLinks: {
    en: 'Every pair as tokens, with its links in Pharaoh format',
    zh: '每个句对的分词结果，以及 Pharaoh 格式的词对齐',
    ja: '各対訳ペアのトークン列と、Pharaoh 形式の単語対応',
  },
  grade: { en: 'Grade a sample', zh: '抽样评分', ja: 'サンプルを評価' },
  search: { en: 'Search for a word', zh: '搜索词语', ja: '単語を検索' },
  found: (count: number) => ({
    en: count ? `${plural(count, 'entry', 'entries')} found` : 'No entry has this word.',
    zh: count ? `找到 ${formatCount(count)} 个词条` : '没有包含该词的词条。',
    ja: count ? `${formatCount(count)} 項目が見つかりました` : 'この語を含む項目はありません。',
  }),
  count: { en: 'Count', zh: '次数', ja: '回数' },
  score: { en: 'Score', zh: '得分', ja: 'スコア' },
  sentences: { en: 'Sentences', zh: '例句', ja: '用例' },
  noSentences: {
    en: 'Its sentences are no longer in the library.',
    zh: '其例句已不在资料库中。',
    ja: '用例はもうライブラリにありません。',
  },
  glossary: (terms: number) => ({
    en: terms
      ? `Your glossary has ${plural(terms, 'term')}.`
      : 'A glossary of your own is a table with a column for each language.',
    zh: terms ? `你的术语表有 ${formatCount(terms)} 条术语。` : '你也可以载入自己的术语表：每种语言各占一列的表格。',
    ja: terms ? `用語集には ${formatCount(terms)} 語あります。` : '独自の用語集（言語ごとに列を持つ表）も使えます。',
  }),
  fromGlossary: { en: 'Your glossary', zh: '你的术语表', ja: '用語集' },
  loadGlossary: { en: 'Load a glossary', zh: '载入术语表', ja: '用語集を読み込む' },
  loaded: (terms: number) => ({
    en: `${plural(terms, 'new term')} added to the glossary.`,
    zh: `已向术语表添加 ${formatCount(terms)} 条新术语。`,
    ja: `用語集に ${formatCount(terms)} 語を追加しました。`,
  }),
  exportGlossary: { en: 'Export it', zh: '导出术语表', ja: '用語集をエクスポート' },
  clearGlossary: { en: 'Clear it', zh: '清空术语表', ja: '用語集を空にする' },
  cleared: { en: 'The glossary was cleared.', zh: '术语表已清空。', ja: '用語集を空にしました。' },
  undo: { en: 'Undo', zh: '撤销', ja: '元に戻す' },
};
