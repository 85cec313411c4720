import { formatCount, type Message } from '../../../base/message';
import type { Settings } from '../../../corpus/settings';

export const messages = {
  split: { en: 'Drawn by', zh: '抽取单位', ja: '抽出の単位' },
  size: { en: 'Pairs in each', zh: '每组句对数', ja: '各セットのペア数' },
  minLength: { en: 'Fewest characters', zh: '最少字数', ja: '最小文字数' },
  seed: { en: 'Seed', zh: '随机种子', ja: '乱数シード' },
  checkedOnly: {
    en: 'Draw only pairs whose pairing a person checked',
    zh: '仅抽取经人工核对配对的句对',
    ja: '対応づけを人が確認したペアだけから抽出する',
  },
  nearDuplicates: {
    en: 'Keep near-duplicates of their pairs out of training',
    zh: '训练集不含与其近似的句对',
    ja: 'ほぼ同じ文も学習から除く',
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
    en: 'The sets change with the corpus until you freeze them. Frozen, they keep results comparable.',
    zh: '冻结之前，数据集会随语料库变化。冻结后，评测结果才能前后比较。',
    ja: '固定するまで、セットはコーパスとともに変わります。固定すれば評価結果を比較し続けられます。',
  },
  frozen: (dev: number, test: number) => ({
    en: `Frozen: every build uses the same ${formatCount(dev)} development and ${formatCount(test)} test pairs, whatever happens to their rows.`,
    zh: `已冻结：无论对应的行如何变动，每次构建都使用相同的 ${formatCount(dev)} 个开发句对和 ${formatCount(test)} 个测试句对。`,
    ja: `固定済み：元の行が変わっても、毎回同じ開発ペア ${formatCount(dev)} 件とテストペア ${formatCount(test)} 件を使います。`,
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

  set: { en: 'Set', zh: '数据集', ja: 'セット' },
  heldWhole: (count: number) => ({
    en: `Episodes or series that give nothing to training (${count})`,
    zh: `完全不用于训练的剧集或系列（${count}）`,
    ja: `学習に一切使わないエピソード・シリーズ（${count}）`,
  }),
  filterSet: { en: 'Filter by text or episode', zh: '按文本或剧集筛选', ja: '文やエピソードで絞り込む' },
};

export const SPLIT_LABELS: Record<Settings['split'], Message> = {
  episode: { en: 'Whole episodes', zh: '整集', ja: 'エピソードごと' },
  pair: { en: 'Single pairs', zh: '单个句对', ja: 'ペアごと' },
  series: { en: 'Whole series', zh: '整个系列', ja: 'シリーズごと' },
};
