import { plural, formatCount, type Message } from '../../base/message';
import type { LeftOut } from '../../corpus/pairs';
import type { FilterName } from '../../corpus/build/steps';

const LEFT_OUT: Record<keyof LeftOut, (count: number) => Message> = {
  doubtful: (count) => ({
    en: `${plural(count, 'pair')} with a doubtful row`,
    zh: `含存疑行的句对 ${formatCount(count)} 个`,
    ja: `要確認の行を含むペア ${formatCount(count)} 件`,
  }),
  incomplete: (count) => ({
    en: `${formatCount(count)} incomplete`,
    zh: `不完整的句子 ${formatCount(count)} 个`,
    ja: `不完全な文 ${formatCount(count)} 件`,
  }),
  unpaired: (count) => ({
    en: `${formatCount(count)} unpaired`,
    zh: `未配对 ${formatCount(count)} 行`,
    ja: `対応なし ${formatCount(count)} 行`,
  }),
  dropped: (count) => ({
    en: `${formatCount(count)} dropped`,
    zh: `弃用 ${formatCount(count)} 行`,
    ja: `除外 ${formatCount(count)} 行`,
  }),
};

export const messages = {
  languages: { en: 'Languages', zh: '语言对', ja: '言語ペア' },
  importPairs: { en: 'Import aligned pairs', zh: '导入已对齐的句对', ja: '対訳データをインポート' },
  empty: { en: 'There are no pairs yet', zh: '还没有句对', ja: 'まだ対訳ペアがありません' },
  emptyHint: {
    en: 'Every episode in the library joins the corpus. To bring in earlier work, drop XLSX, CSV, TSV, JSONL or TMX files here, or two line-aligned text files.',
    zh: '资料库中的每一集都会加入语料库。如要导入以前的成果，请将 XLSX、CSV、TSV、JSONL、TMX 文件或两个逐行对齐的文本文件拖到此处。',
    ja: 'ライブラリのエピソードはすべてコーパスに入ります。これまでの成果を取り込むには、XLSX・CSV・TSV・JSONL・TMX、または行対応のテキスト 2 つをここにドロップしてください。',
  },
  toLibrary: { en: 'Import subtitles in the library', zh: '在资料库中导入字幕', ja: 'ライブラリで字幕をインポート' },

  views: { en: 'Corpus', zh: '语料库', ja: 'コーパス' },
  quality: { en: 'Quality', zh: '质量', ja: '品質' },
  checks: { en: 'Checks', zh: '检查', ja: 'チェック' },
  sets: { en: 'Sets', zh: '数据集', ja: 'セット' },
  build: { en: 'Build', zh: '构建', ja: '作成' },
  search: { en: 'Search', zh: '搜索', ja: '検索' },

  read: { en: 'Pairs', zh: '句对总数', ja: 'ペア総数' },
  removed: { en: 'Removed', zh: '已去除', ja: '除去' },
  train: { en: 'Training', zh: '训练集', ja: '学習' },
  dev: { en: 'Development', zh: '开发集', ja: '開発' },
  test: { en: 'Test', zh: '测试集', ja: 'テスト' },

  statistics: { en: 'Statistics', zh: '统计', ja: '統計' },
  pairs: { en: 'Pairs', zh: '句对', ja: 'ペア' },
  lengths: { en: 'Sentence length, in characters', zh: '句长（字数）', ja: '文の長さ（文字数）' },
  meanLengths: (means: readonly string[]) => ({
    en: `On average: ${means.join(', ')}.`,
    zh: `平均：${means.join('，')}。`,
    ja: `平均：${means.join('、')}。`,
  }),
  ratio: (a: string, b: string) => ({
    en: `Length ratio, ${b} to ${a}`,
    zh: `长度比（${b}÷${a}）`,
    ja: `長さの比（${b}÷${a}）`,
  }),
  meanRatio: (ratio: string) => ({
    en: `Over the whole corpus: ${ratio}.`,
    zh: `全语料库：${ratio}。`,
    ja: `コーパス全体：${ratio}。`,
  }),
  removedBySteps: { en: 'What is removed', zh: '去除的句对', ja: '除かれるペア' },
  nothingRemoved: { en: 'Nothing.', zh: '没有。', ja: 'ありません。' },
  neverRead(leftOut: LeftOut): Message | undefined {
    const kinds = (Object.keys(LEFT_OUT) as (keyof LeftOut)[]).filter((kind) => leftOut[kind] > 0);
    if (!kinds.length) return undefined;
    const parts = kinds.map((kind) => LEFT_OUT[kind](leftOut[kind]));
    return {
      en: `Not in the count: ${parts.map(({ en }) => en).join(', ')}.`,
      zh: `未计入总数：${parts.map(({ zh }) => zh).join('，')}。`,
      ja: `総数に含めないもの：${parts.map(({ ja }) => ja).join('、')}。`,
    };
  },
  bySeries: { en: 'Pairs by series', zh: '各系列的句对数', ja: 'シリーズ別のペア数' },
  otherSeries: (series: number, pairs: number) => ({
    en: `${formatCount(series)} smaller series hold ${plural(pairs, 'pair')}.`,
    zh: `其余 ${formatCount(series)} 个系列共 ${formatCount(pairs)} 个句对。`,
    ja: `ほか ${formatCount(series)} シリーズに ${formatCount(pairs)} ペア。`,
  }),
  work: { en: 'Work over time', zh: '工作进度', ja: '作業の推移' },
  decided: { en: 'Rows decided so far', zh: '累计处理行数', ja: '判断済みの行（累計）' },
  workSoFar: (rows: string) => ({
    en: `Rows confirmed, edited or dropped, as a running total: ${rows}.`,
    zh: `已确认、编辑或弃用的行，累计 ${rows} 行。`,
    ja: `確定・編集・除外した行の累計：${rows} 行。`,
  }),

  off: { en: 'off', zh: '已关闭', ja: 'オフ' },
  threshold: (score: number): Message =>
    score
      ? {
          en: `A build removes pairs that score under ${score.toFixed(2)}.`,
          zh: `构建时去除得分低于 ${score.toFixed(2)} 的句对。`,
          ja: `作成時に、スコアが ${score.toFixed(2)} 未満のペアを除きます。`,
        }
      : {
          en: 'A build removes no pair for its score.',
          zh: '构建时不按得分去除句对。',
          ja: '作成時に、スコアではペアを除きません。',
        },
  toThreshold: { en: 'Change the threshold', zh: '调整阈值', ja: 'しきい値を変える' },
  removeFlagged: {
    en: 'Remove these pairs from the corpus',
    zh: '从语料库中去除这些句对',
    ja: '該当するペアをコーパスから除く',
  },
  confirmationWins: {
    en: 'To keep a pair, confirm it. Correcting its text is not enough.',
    zh: '如要保留某个句对，请确认它。仅修改文本还不够。',
    ja: '残したいペアは確定してください。文を直しただけでは残りません。',
  },
  removesOf: (removed: number, flagged: number) => ({
    en: `This step flags ${plural(flagged, 'pair')}, and is the one that removes ${formatCount(removed)}.`,
    zh: `此步骤标记了 ${formatCount(flagged)} 个句对，其中 ${formatCount(removed)} 个由它去除。`,
    ja: `該当する ${formatCount(flagged)} 件のうち、この段階で除かれるのは ${formatCount(removed)} 件です。`,
  }),
  nothingFlagged: { en: 'This check finds nothing.', zh: '此项检查未发现问题。', ja: '該当するペアはありません。' },
  examples: { en: 'Flagged pairs', zh: '被标记的句对', ja: '該当するペア' },
  where: { en: 'Where', zh: '位置', ja: '場所' },
  place: (episode: string, row: number) => ({
    en: `${episode}, row ${row}`,
    zh: `${episode} 第 ${row} 行`,
    ja: `${episode} ${row} 行目`,
  }),
  firstListed: (count: number) => ({
    en: `Only the first ${formatCount(count)} are listed.`,
    zh: `仅列出前 ${formatCount(count)} 个。`,
    ja: `最初の ${formatCount(count)} 件だけを表示します。`,
  }),

  rulesHint: {
    en: 'A rule is a regular expression. Rules apply in order to every pair of a build, after normalising and before the checks. They change nothing in the library.',
    zh: '规则即正则表达式。构建时，在规范化之后、检查之前，按顺序应用于每个句对。规则不会改动资料库。',
    ja: 'ルールは正規表現です。作成時に、正規化のあと・チェックの前に、すべてのペアへ順に適用します。ライブラリの内容は変わりません。',
  },
  ruleAction: { en: 'On a match', zh: '匹配时', ja: '一致したら' },
  dropPair: { en: 'Drop the pair', zh: '去除该句对', ja: 'ペアを除く' },
  replaceText: { en: 'Replace the text', zh: '替换文本', ja: '文字列を置き換える' },
  ruleSide: { en: 'Look in', zh: '查找范围', ja: '対象' },
  eitherSide: { en: 'Both languages', zh: '两种语言', ja: '両方の言語' },
  pattern: { en: 'Pattern', zh: '正则表达式', ja: 'パターン' },
  replacement: { en: 'Replace with', zh: '替换为', ja: '置換後' },
  addRule: { en: 'Add and preview', zh: '添加并预览', ja: '追加してプレビュー' },
  removeRule: { en: 'Remove this rule', zh: '删除此规则', ja: 'このルールを削除' },
  dropRule: (pattern: string) => ({ en: `Drop “${pattern}”`, zh: `去除“${pattern}”`, ja: `「${pattern}」を除く` }),
  replaceRule: (pattern: string, text: string) => ({
    en: `“${pattern}” → “${text}”`,
    zh: `“${pattern}”→“${text}”`,
    ja: `「${pattern}」→「${text}」`,
  }),
  ruleCounts: (changed: number, removed: number) => ({
    en: `${plural(changed, 'pair')} changed, ${formatCount(removed)} removed`,
    zh: `修改 ${formatCount(changed)} 个句对，去除 ${formatCount(removed)} 个`,
    ja: `変更 ${formatCount(changed)} ペア、除去 ${formatCount(removed)} ペア`,
  }),

  searchHint: { en: 'Search the pairs', zh: '搜索句对', ja: 'ペアを検索' },
  typeToSearch: {
    en: 'Type text in either language, and press Enter.',
    zh: '输入任一语言的文本，然后按 Enter。',
    ja: 'どちらかの言語の文字列を入力し、Enter を押してください。',
  },
  searching: { en: 'Searching', zh: '正在搜索', ja: '検索しています' },
  results: { en: 'Hits', zh: '搜索结果', ja: '検索結果' },
  hits: (count: number, isComplete: boolean) => ({
    en: `${plural(count, 'pair')} found${isComplete ? '' : ' so far'}`,
    zh: `${isComplete ? '共' : '目前'}找到 ${formatCount(count)} 个句对`,
    ja: `${isComplete ? '' : 'ここまでに '}${formatCount(count)} ペア見つかりました`,
  }),
};

export const CHECK_HINTS: Record<FilterName, Message> = {
  broken: {
    en: 'A character was lost, or the text was once read in the wrong encoding.',
    zh: '有字符丢失，或文本曾以错误的编码读取。',
    ja: '文字が欠けているか、誤った文字コードで読まれた跡があります。',
  },
  markup: {
    en: 'Subtitle or HTML tags, escapes or time codes are left in the text.',
    zh: '文本中残留了字幕或 HTML 标签、转义符或时间码。',
    ja: '字幕や HTML のタグ、エスケープ、タイムコードが残っています。',
  },
  copy: {
    en: 'Both sides are the same. Names and short words that the languages share, such as 大丈夫, pass.',
    zh: '两侧文本相同。人名及“大丈夫”等两种语言共有的短词不在此列。',
    ja: '両側が同じ文です。名前や「大丈夫」のように共通する短い語は対象外です。',
  },
  language: {
    en: 'A side is not in the language of its column.',
    zh: '某一侧的语言与所在列不符。',
    ja: '列の言語と異なる言語で書かれています。',
  },
  simplified: {
    en: 'The Japanese has a simplified Chinese character, such as 时 for 時.',
    zh: '日文中混有简体字，例如把“時”写成“时”。',
    ja: '「時」が「时」になっているなど、日本語に簡体字が混じっています。',
  },
  ratio: {
    en: 'One side is over three times as long as the other would lead one to expect.',
    zh: '一侧的长度超过按另一侧推算的三倍。',
    ja: '一方の長さが、もう一方から予想される長さの 3 倍を超えています。',
  },
  numbers: {
    en: 'Each side has a number that the other lacks.',
    zh: '两侧各有对方没有的数字。',
    ja: '両側に、互いに対応しない数字があります。',
  },
  meaning: {
    en: 'The two sides seem to say different things, as after a slip in a spreadsheet. Open a row: where a column has slipped, the editor offers to re-pair it. A very free translation may be listed too: confirm its row to keep it.',
    zh: '两侧说的似乎不是一回事，例如表格错行。打开其中一行：如有一列错位，编辑器会提示重新配对。大幅意译的句对也可能列在这里，确认该行即可保留。',
    ja: '表の行ずれなどで、両側の内容が異なるようです。行を開くと、列がずれている場合はエディターが組み直しを提案します。大きな意訳が含まれることもあり、その行を確定すれば残せます。',
  },
  score: {
    en: 'Unlikely to be good training data: a fragment, a bare cry, two speakers, or sides that say different things.',
    zh: '不太可能是优质的训练数据：句子不完整、只有感叹、混入两人的话，或两侧意思不同。',
    ja: '学習データに向かない可能性が高いペアです。文の断片、叫び声だけ、二人の発言、両側の内容の食い違いなどです。',
  },
};
