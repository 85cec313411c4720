import { formatCount, formatPercent, plural, type Message } from '../../base/message';
import type { Share } from '../../corpus/quality';

export const messages = {
  measured: { en: 'Measured', zh: '实测', ja: '実測' },
  spotCheck: { en: 'Spot check', zh: '抽查', ja: '抜き取り確認' },
  spotCheckOf: (series: string): Message => ({
    en: `Spot check ${series}`,
    zh: `抽查 ${series}`,
    ja: `${series} を抜き取り確認`,
  }),
  drawing: { en: 'Drawing pairs', zh: '正在抽取句对', ja: 'ペアを抽出しています' },
  whySpotCheck: {
    en: 'A spot check draws 50 pairs at random, before the threshold and the checks. Two give the share of good ones to within a few points.',
    zh: '每次在应用阈值和各项检查之前随机抽取 50 个句对。抽查两次，即可将正确率的误差控制在几个百分点内。',
    ja: 'しきい値と各チェックの前の段階から無作為に 50 件ずつ抽出します。2 回確認すれば、正しいペアの割合が数ポイントの誤差でわかります。',
  },
  good: (share: number): Message => ({
    en: `${formatPercent(share)} of pairs are good`,
    zh: `${formatPercent(share)} 的句对正确`,
    ja: `正しいペアは ${formatPercent(share)}`,
  }),
  evidence: ({ good, checked, interval: [low, high], isWeighted }: Share): Message => ({
    en: `${formatCount(good)} of ${formatCount(checked)} drawn at random${isWeighted ? ', each episode weighted by its size' : ''}; 95% interval ${formatPercent(low)} to ${formatPercent(high)}`,
    zh: `随机抽取 ${formatCount(checked)} 个，正确 ${formatCount(good)} 个${isWeighted ? '，各集按规模加权' : ''}；95% 置信区间 ${formatPercent(low)}–${formatPercent(high)}`,
    ja: `無作為の ${formatCount(checked)} 件中 ${formatCount(good)} 件${isWeighted ? '（各話を規模で重み付け）' : ''}。95% 信頼区間 ${formatPercent(low)}〜${formatPercent(high)}`,
  }),
  part: (episodes: number): Message => ({
    en: `In ${plural(episodes, 'episode')} chosen for checking`,
    zh: `单独抽查的 ${formatCount(episodes)} 集`,
    ja: `個別に確認した ${formatCount(episodes)} 話`,
  }),
  scope: { en: 'Draw from', zh: '抽取范围', ja: '抽出範囲' },
  episodeScope: { en: 'This episode', zh: '本集', ja: 'このエピソード' },
  seriesScope: { en: 'This series', zh: '本系列', ja: 'このシリーズ' },
  corpusScope: { en: 'The corpus', zh: '整个语料库', ja: 'コーパス全体' },
  lapsed: (count: number): Message => ({
    en: `${plural(count, 'earlier check')} ${count === 1 ? 'is' : 'are'} left out: the corpus has changed much in size, or been aligned again.`,
    zh: `未计入此前的 ${formatCount(count)} 次抽查：语料库规模已大幅变化，或已重新对齐。`,
    ja: `以前の ${formatCount(count)} 件は含めていません。コーパスの規模が大きく変わったか、再アラインされたためです。`,
  }),
  adequacy: (mean: number, answers: number, interval?: readonly number[]): Message => {
    const within = interval ? ` (${interval.map((end) => end.toFixed(2)).join('–')})` : '';
    return {
      en: `adequacy ${mean.toFixed(2)} of 5${within}, from ${plural(answers, 'rating')}`,
      zh: `忠实度 ${mean.toFixed(2)} / 5${within}，共 ${formatCount(answers)} 个评分`,
      ja: `妥当性 ${mean.toFixed(2)} / 5${within}、評価 ${formatCount(answers)} 件`,
    };
  },
  bySeries: { en: 'Spot checks by series', zh: '各系列的抽查', ja: 'シリーズ別の抜き取り確認' },
  series: { en: 'Series', zh: '系列', ja: 'シリーズ' },
  checked: { en: 'Checked', zh: '已抽查', ja: '確認数' },
  share: { en: 'Good', zh: '正确率', ja: '正しい割合' },
  interval: { en: '95% interval', zh: '95% 置信区间', ja: '95% 信頼区間' },

  question: (step: number, count: number): Message => ({
    en: `Pair ${step} of ${count}: does each side say all that the other says, and no more?`,
    zh: `第 ${step} / ${count} 个句对：两侧的内容是否一致，不多也不少？`,
    ja: `${step} / ${count} 件目：左右の内容は過不足なく一致していますか。`,
  }),
  isGood: { en: 'Good', zh: '正确', ja: '正しい' },
  isBad: { en: 'Bad', zh: '有误', ja: '誤り' },
  back: { en: 'Take back the last', zh: '撤销上一个', ja: '直前の判定を戻す' },
  finish: { en: 'Done', zh: '完成', ja: '完了' },
  finished: {
    en: 'That was the last one. Good pairs are now confirmed, and bad ones wait at the head of the queue of doubts.',
    zh: '已全部抽查。正确的句对已确认，有误的排在存疑队列的最前面。',
    ja: 'これで最後です。正しいペアは確定され、誤りは要確認キューの先頭に入りました。',
  },
  nothingToDraw: { en: 'No pair is left to draw.', zh: '没有可抽取的句对了。', ja: '抽出できるペアは残っていません。' },
};
