import { formatCount, type Message } from '../../../base/message';
import type { About, Settings } from '../../../corpus/settings';

export const messages = {
  pairs: { en: 'Pairs', zh: '句对', ja: 'ペア' },
  songs: { en: 'Include songs', zh: '包含歌曲', ja: '歌を含める' },
  normalise: {
    en: 'Normalise line wraps, widths, punctuation and caption quotes',
    zh: '规范化折行、全半角、标点和整句引号',
    ja: '折り返し・全角半角・句読点・全体を囲む括弧を正規化する',
  },
  split: { en: 'Drawn by', zh: '抽取单位', ja: '抽出の単位' },
  nearDuplicates: {
    en: 'Keep near-duplicates of their pairs out of training',
    zh: '训练集不含与其近似的句对',
    ja: 'ほぼ同じ文も学習から除く',
  },
  documents: {
    en: 'Also write episodes in order, for translation with context',
    zh: '另按剧集顺序输出，用于带上下文的翻译',
    ja: '文脈つき翻訳用に、エピソード順のファイルも書き出す',
  },
  standOff: {
    en: 'For publishing: write no subtitle text, only its places in the source files',
    zh: '用于发布：不写出字幕文本，只记录其在来源文件中的位置',
    ja: '公開用：字幕の本文は書かず、元ファイル中の位置だけを書き出す',
  },
  card: { en: 'Data card', zh: '数据卡', ja: 'データカード' },
  describe: { en: 'Describe', zh: '说明对象', ja: '説明の対象' },
  everySeries: { en: 'Every series', zh: '所有系列', ja: 'すべてのシリーズ' },
  names: { en: 'Name the annotators', zh: '列出标注者姓名', ja: '作業者の名前を載せる' },
  sets: { en: 'Development and test sets', zh: '开发集与测试集', ja: '開発セットとテストセット' },
  size: { en: 'Pairs in each', zh: '每组句对数', ja: '各セットのペア数' },
  minLength: { en: 'Fewest characters', zh: '最少字数', ja: '最小文字数' },
  seed: { en: 'Seed', zh: '随机种子', ja: '乱数シード' },
  checkedOnly: {
    en: 'Draw only pairs whose pairing a person checked',
    zh: '仅抽取经人工核对配对的句对',
    ja: '対応づけを人が確認したペアだけから抽出する',
  },
  holdOut: (count: number) => ({
    en: `Hold out whole series${count ? ` (${count})` : ''}`,
    zh: `留出整个系列${count ? `（${count}）` : ''}`,
    ja: `シリーズごと取り分ける${count ? `（${count}）` : ''}`,
  }),
  holdOutHint: {
    en: 'The sets are drawn from the ticked series, and training gets nothing of them.',
    zh: '开发集和测试集从勾选的系列中抽取，训练集不含这些系列。',
    ja: '選んだシリーズからセットを抽出し、学習にはそのシリーズを一切使いません。',
  },
  freeze: { en: 'Freeze these sets', zh: '冻结当前数据集', ja: 'このセットを固定' },
  freezeHint: {
    en: 'Frozen sets stay the same as the corpus grows, so that scores remain comparable.',
    zh: '冻结后，即使语料库增长，开发集和测试集也保持不变，便于比较得分。',
    ja: '固定したセットはコーパスが増えても変わらないので、スコアを比較し続けられます。',
  },
  frozen: (dev: number, test: number) => ({
    en: `Frozen: every build uses the same ${formatCount(dev)} development and ${formatCount(test)} test pairs.`,
    zh: `已冻结：每次构建都使用相同的 ${formatCount(dev)} 个开发句对和 ${formatCount(test)} 个测试句对。`,
    ja: `固定済み：毎回同じ開発ペア ${formatCount(dev)} 件とテストペア ${formatCount(test)} 件を使います。`,
  }),
  frozenSeries: (series: readonly string[]) => ({
    en: `Held out of training: ${series.join(', ')}`,
    zh: `不用于训练：${series.join('、')}`,
    ja: `学習に使わないシリーズ：${series.join('、')}`,
  }),
  saveSets: { en: 'Save them as a file', zh: '保存为文件', ja: 'ファイルに保存' },
  loadSets: { en: 'Use saved sets', zh: '使用已保存的数据集', ja: '保存したセットを使う' },
  thaw: { en: 'Unfreeze', zh: '解除冻结', ja: '固定を解除' },
  thawTitle: { en: 'Unfreeze the sets?', zh: '解除冻结？', ja: '固定を解除しますか？' },
  thawWarning: {
    en: 'New sets will be drawn, and scores on them cannot be compared with earlier ones. To be able to return to these, save them as a file first.',
    zh: '将重新抽取数据集，其得分无法与之前的比较。如需恢复当前数据集，请先保存为文件。',
    ja: 'セットを抽出し直すため、これまでのスコアとは比較できなくなります。元に戻せるようにするには、先にファイルに保存してください。',
  },
  files: { en: 'Files', zh: '文件', ja: 'ファイル' },
  direction: { en: 'Direction', zh: '方向', ja: '翻訳方向' },
  tokens: { en: 'Spaces', zh: '切分', ja: '分かち書き' },
  tags: {
    en: 'Add domain tags and equivalent translations',
    zh: '加入领域标签和内容对等译文',
    ja: 'ドメインタグと内容等価訳を加える',
  },
  tagsHint: (tag: string) => ({
    en: `Each source line begins with its series’ tag. Equivalent translations get <${tag}>.`,
    zh: `每个源句以所属系列的标签开头。内容对等译文的标签为 <${tag}>。`,
    ja: `各原文の先頭にシリーズのタグが付きます。内容等価訳には <${tag}> が付きます。`,
  }),
  build: { en: 'Build and download', zh: '构建并下载', ja: '作成してダウンロード' },
  buildHint: {
    en: 'A ZIP file of the three sets, with a data card and a manifest of sources, settings, counts and checksums.',
    zh: '得到一个 ZIP 文件，内含三个数据集，以及数据卡和记录来源、设置、数量和校验和的清单。',
    ja: '3 つのセットとデータカード、出典・設定・件数・チェックサムを記したマニフェストを ZIP にまとめます。',
  },
  building: { en: 'Building', zh: '正在构建', ja: '作成しています' },
  built: (name: string) => ({ en: `Built ${name}.`, zh: `已构建 ${name}。`, ja: `${name} を作成しました。` }),
};

const everywhere = (name: string): Message => ({ en: name, zh: name, ja: name });

export const FORMAT_LABELS: Record<Settings['format'], Message> = {
  tsv: everywhere('TSV'),
  moses: everywhere('fairseq / Moses'),
  jsonl: everywhere('Hugging Face JSONL'),
  tmx: everywhere('TMX 1.4'),
  xces: everywhere('XCES (OPUS)'),
  xlsx: everywhere('XLSX'),
};

export const SPLIT_LABELS: Record<Settings['split'], Message> = {
  episode: { en: 'Whole episodes', zh: '整集', ja: 'エピソードごと' },
  pair: { en: 'Single pairs', zh: '单个句对', ja: 'ペアごと' },
  series: { en: 'Whole series', zh: '整个系列', ja: 'シリーズごと' },
};

export const ABOUT_LABELS: Record<keyof About, Message> = {
  source: { en: 'Source', zh: '来源', ja: '入手元' },
  group: { en: 'Subtitle group', zh: '字幕组', ja: '字幕の制作者' },
  licence: { en: 'Licence', zh: '许可协议', ja: 'ライセンス' },
  original: { en: 'Original language', zh: '原作语言', ja: '原語' },
};

export const TOKEN_LABELS: Record<Settings['tokens'], Message> = {
  plain: { en: 'As written', zh: '保持原样', ja: 'そのまま' },
  character: { en: 'By character', zh: '按字', ja: '文字単位' },
  word: { en: 'By word', zh: '按词', ja: '単語単位' },
};
