// The corpus settings in a few words, for a list of what a merge has changed.
import type { Message } from '../../../base/message';
import type { Settings } from '../../../corpus/settings';

export const SETTING_NAMES: Record<keyof Settings, Message> = {
  unit: { en: 'A pair is', zh: '句对的单位', ja: 'ペアの単位' },
  doubtful: { en: 'Include doubtful pairs', zh: '包含存疑句对', ja: '要確認のペアを含める' },
  minConfidence: { en: 'Lowest confidence', zh: '最低置信度', ja: '確信度の下限' },
  songs: { en: 'Include songs', zh: '包含歌曲', ja: '歌を含める' },
  normalise: { en: 'Normalise the text', zh: '规范化文本', ja: 'テキストの正規化' },
  punctuate: { en: 'Add punctuation', zh: '添加标点', ja: '句読点を補う' },
  rules: { en: 'Corpus rule', zh: '语料规则', ja: 'コーパスのルール' },
  checks: { en: 'Check', zh: '检查', ja: 'チェック' },
  minScore: { en: 'Lowest score', zh: '最低得分', ja: 'スコアの下限' },
  split: { en: 'Sets are drawn by', zh: '数据集的抽取单位', ja: 'セットの抽出単位' },
  seed: { en: 'Seed', zh: '随机种子', ja: '乱数シード' },
  size: { en: 'Pairs in each set', zh: '每组句对数', ja: '各セットのペア数' },
  minLength: { en: 'Fewest characters in the sets', zh: '数据集的最少字数', ja: 'セットの最小文字数' },
  checkedOnly: { en: 'Draw only checked pairs', zh: '仅抽取已核对的句对', ja: '確認済みのペアだけから抽出' },
  heldSeries: { en: 'Held-out series', zh: '留出的系列', ja: '学習から外すシリーズ' },
  nearDuplicates: { en: 'Near-duplicates in training', zh: '训练集保留近似句对', ja: 'ほぼ同じ文を学習に残す' },
  format: { en: 'File format', zh: '文件格式', ja: 'ファイル形式' },
  tokens: { en: 'Spaces', zh: '切分', ja: '分かち書き' },
  reverse: { en: 'Reverse the direction', zh: '反转翻译方向', ja: '翻訳方向を逆にする' },
  tags: { en: 'Domain tags', zh: '领域标签', ja: 'ドメインタグ' },
  documents: { en: 'Write episodes in order', zh: '按剧集顺序输出', ja: 'エピソード順のファイル' },
  standOff: { en: 'Write no subtitle text', zh: '不写出字幕文本', ja: '字幕の本文を書き出さない' },
  about: { en: 'Data card', zh: '数据卡', ja: 'データカード' },
  names: { en: 'Name the annotators', zh: '列出标注者姓名', ja: '作業者の名前を載せる' },
  ids: { en: 'Write ids and scores', zh: '写出 ID 和得分', ja: 'ID とスコアを書き出す' },
};

/** By a value's own spelling. Numbers and formats need no translation. */
export const VALUE_NAMES: Partial<Record<string, Message>> = {
  true: { en: 'on', zh: '开', ja: 'オン' },
  false: { en: 'off', zh: '关', ja: 'オフ' },
  undefined: { en: 'automatic', zh: '自动', ja: '自動' },
  sentence: { en: 'a sentence', zh: '句子', ja: '文' },
  row: { en: 'a row', zh: '行', ja: '行' },
  episode: { en: 'whole episodes', zh: '整集', ja: 'エピソードごと' },
  pair: { en: 'single pairs', zh: '单个句对', ja: 'ペアごと' },
  series: { en: 'whole series', zh: '整个系列', ja: 'シリーズごと' },
  plain: { en: 'as written', zh: '保持原样', ja: 'そのまま' },
  character: { en: 'by character', zh: '按字', ja: '文字単位' },
  word: { en: 'by word', zh: '按词', ja: '単語単位' },
};
