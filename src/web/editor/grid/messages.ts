import { plural, type Message } from '../../../base/message';
import type { RowStatus } from '../../../model/row';

export const STATUS_NAMES: Record<RowStatus, Message> = {
  confident: { en: 'Confident', zh: '可信', ja: '確実' },
  doubtful: { en: 'Doubtful', zh: '存疑', ja: '要確認' },
  unpaired: { en: 'Unpaired', zh: '未配对', ja: '対応なし' },
  edited: { en: 'Edited', zh: '已修改', ja: '編集済み' },
  confirmed: { en: 'Confirmed', zh: '已确认', ja: '確定済み' },
  dropped: { en: 'Dropped', zh: '已弃用', ja: '除外済み' },
};

export const messages = {
  rows: { en: 'Rows', zh: '行', ja: '行' },
  time: { en: 'Time', zh: '时间', ja: '時刻' },
  inSync: { en: 'in sync', zh: '时间同步', ja: 'ずれなし' },
  shifted: (seconds: string) => ({ en: `shifted ${seconds} s`, zh: `偏移 ${seconds} 秒`, ja: `ずれ ${seconds} 秒` }),
  shiftedBetween: (least: string, most: string) => ({
    en: `shifted ${least} to ${most} s`,
    zh: `偏移 ${least} 至 ${most} 秒`,
    ja: `ずれ ${least}〜${most} 秒`,
  }),
  pins: (count: number) => ({ en: plural(count, 'pin'), zh: `${count} 个对应点`, ja: `対応点 ${count}` }),
  pinned: { en: 'Pinned', zh: '对应点', ja: '対応点' },
  noCounterpart: { en: 'No counterpart', zh: '没有对应', ja: '対応なし' },
  disputed: { en: 'People disagree', zh: '存在分歧', ja: '判定が分かれています' },
  foundWrong: { en: 'Marked as doubtful', zh: '已被标为存疑', ja: '要確認に指定されています' },
  handled: { en: 'Changed; confirm if right', zh: '已改动，无误请确认', ja: '変更済み。正しければ確定' },
  song: { en: '♪ Song', zh: '♪ 歌词', ja: '♪ 歌詞' },
  incomplete: { en: 'Its sentence has lost a part', zh: '所在句子不完整', ja: '文の一部が欠けています' },
  goesOn: { en: 'The sentence goes on', zh: '句子未完', ja: '文は続きます' },
  continueSentence: { en: 'Continue the sentence in the next row', zh: '句子接续到下一行', ja: '文を次の行につなぐ' },
  endSentence: { en: 'End the sentence in this row', zh: '句子在本行结束', ja: '文をこの行で区切る' },
  typed: { en: 'typed', zh: '自行输入', ja: '手入力' },
  corrected: { en: 'corrected', zh: '已改', ja: '修正' },
  lapsed: {
    en: 'for an earlier grouping, not exported',
    zh: '对应先前的分组，不导出',
    ja: '以前の組み合わせの訳・出力されません',
  },
  equivalent: {
    en: 'A reviewer’s equivalent translation',
    zh: '评审者给出的等义译文',
    ja: 'レビューで付けられた等価な訳',
  },
};
