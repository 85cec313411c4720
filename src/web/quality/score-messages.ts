import { formatCount, formatPercent, plural, type Message } from '../../base/message';

export const messages = {
  threshold: { en: 'Lowest score to keep', zh: '保留的最低分数', ja: '残す最低スコア' },
  thresholdAt: (score: string): Message => ({
    en: `Lowest score to keep: ${score}`,
    zh: `保留的最低分数：${score}`,
    ja: `残す最低スコア：${score}`,
  }),
  reset: (score: string): Message => ({ en: `Back to ${score}`, zh: `恢复为 ${score}`, ja: `${score} に戻す` }),
  hint: {
    en: 'A score is the chance that a pair is good. Drag the threshold, or choose a bar to read its pairs.',
    zh: '分数是句对为优质的概率。拖动阈值，或点选柱子查看其中的句对。',
    ja: 'スコアはペアが良質である確率です。しきい値をドラッグするか、棒を選んでペアを読んでください。',
  },
  hintGiven: (file: string): Message => ({
    en: `The scores come from ${file}. The estimate and the reasons still come from Awase.`,
    zh: `分数来自 ${file}。估计值和原因仍由 Awase 给出。`,
    ja: `スコアは ${file} のものです。推定値と理由は引き続き Awase によるものです。`,
  }),

  removes: { en: 'Removed for a low score', zh: '因得分低而去除', ja: '低スコアで除去' },
  goodAmong: (good: number): Message => ({
    en: `About ${formatCount(good)} of them good`,
    zh: `其中约 ${formatCount(good)} 个为优质`,
    ja: `うち約 ${formatCount(good)} 件は良質`,
  }),
  estimate: { en: 'Good in the rest, estimated', zh: '其余的优质比例（估计）', ja: '残りの良質の割合（推定）' },
  withoutThreshold: (share: number): Message => ({
    en: `${formatPercent(share)} with no threshold`,
    zh: `不设阈值时为 ${formatPercent(share)}`,
    ja: `しきい値なしでは ${formatPercent(share)}`,
  }),
  measured: { en: 'Good, in spot checks', zh: '优质比例（抽查）', ja: '良質の割合（抜き取り）' },
  unmeasured: { en: 'None made yet', zh: '尚未抽查', ja: 'まだ確認していません' },

  levels: { en: 'Pairs by score', zh: '各分数段的句对', ja: 'スコア別のペア' },
  level: (range: string, pairs: number): Message => ({
    en: `${range}: ${plural(pairs, 'pair')}`,
    zh: `${range}：${formatCount(pairs)} 个句对`,
    ja: `${range}：${formatCount(pairs)} 件`,
  }),
  score: { en: 'Score', zh: '分数', ja: 'スコア' },
  perhaps: ({ en, zh, ja }: Message): Message => ({ en: `${en}?`, zh: `${zh}？`, ja: `${ja}？` }),
  kept: { en: 'Kept', zh: '保留', ja: '残す' },
  removed: { en: 'Removed', zh: '去除', ja: '除去' },
  checked: { en: 'Checked', zh: '已检查', ja: '確認済み' },

  nextSteps: { en: 'If you have an hour', zh: '如果有一个小时', ja: '1 時間あれば' },
  whyTest: {
    en: 'Every result is measured on the test set.',
    zh: '所有结果都以测试集为准。',
    ja: 'どの結果もテストセットで測られます。',
  },
  freezeFirst: {
    en: 'Freeze it under Sets, so that it stays the one you checked.',
    zh: '请在“数据集”中将其冻结，以免检查过的句对被换掉。',
    ja: '確認したペアが入れ替わらないよう、「セット」で固定してください。',
  },
  testLeft: (left: number, size: number): Message =>
    left
      ? {
          en: `Still to check: ${formatCount(left)} of ${formatCount(size)}.`,
          zh: `共 ${formatCount(size)} 个，还有 ${formatCount(left)} 个待检查。`,
          ja: `${formatCount(size)} 件中、残り ${formatCount(left)} 件です。`,
        }
      : { en: 'Nothing in it is left to check.', zh: '其中已没有待检查的句对。', ja: '確認待ちのペアはありません。' },
  checkTest: { en: 'Check the test set', zh: '检查测试集', ja: 'テストセットを確認' },
  testSet: { en: 'Test set', zh: '测试集', ja: 'テストセット' },
  whyNear: {
    en: 'Near the threshold the score is least sure. A pair that you confirm is always kept.',
    zh: '阈值附近的句对最难判断。经你确认的句对一律保留。',
    ja: 'しきい値の付近は判断が最も不確かです。確定したペアは必ず残ります。',
  },
  checkNear: { en: 'Check the closest pairs', zh: '检查阈值附近的句对', ja: '付近のペアを確認' },
  near: { en: 'Near the threshold', zh: '阈值附近', ja: 'しきい値の付近' },

  given: { en: 'Scores from elsewhere', zh: '外部分数', ja: '外部のスコア' },
  givenHint: {
    en: 'A file with an id and a number for each pair, from LaBSE, COMET or a language model. A JSONL export has the ids.',
    zh: '每行一个句对 id 和一个数值的文件，可来自 LaBSE、COMET 或语言模型。id 见 JSONL 导出。',
    ja: '各行にペアの id と数値を書いたファイルです（LaBSE、COMET、言語モデルなど）。id は JSONL エクスポートにあります。',
  },
  givenInUse: (file: string): Message => ({
    en: `${file} decides what a build keeps, the sets and the queue.`,
    zh: `构建保留的句对、开发集与测试集以及队列均依据 ${file}。`,
    ja: `作成時に残すペア、開発・テストセット、キューは ${file} で決まります。`,
  }),
  load: { en: 'Load scores', zh: '载入分数', ja: 'スコアを読み込む' },
  loading: { en: 'Reading scores', zh: '正在读取分数', ja: 'スコアを読み込み中' },
  remove: { en: 'Remove', zh: '移除', ja: '削除' },
};
