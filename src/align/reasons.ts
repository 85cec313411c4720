import type { Message } from '../base/message';

/** Why a row is doubtful. Rows store the keys, so a key is never renamed or removed. */
export const DOUBT_REASONS: Record<string, Message> = {
  merge: { en: 'May belong with a neighbour', zh: '可能应与相邻行合并', ja: '隣の行と一組かもしれません' },
  split: { en: 'May be two pairs', zh: '可能是两个句对', ja: '2つのペアかもしれません' },
  boundary: {
    en: 'A cue may belong next door',
    zh: '某条字幕可能属于相邻行',
    ja: '隣の行の字幕が混じっているかもしれません',
  },
  extra: { en: 'A cue may have no counterpart', zh: '某条字幕可能没有对应', ja: '対応のない字幕があるかもしれません' },
  partner: { en: 'May have a counterpart', zh: '可能有对应的字幕', ja: '対応する字幕があるかもしれません' },
  overlap: { en: 'People speak at once', zh: '多人同时说话', ja: '発話が重なっています' },
  timing: { en: 'The times disagree', zh: '时间不一致', ja: 'タイミングが合いません' },
  length: { en: 'One side says much more', zh: '两侧长度相差较大', ja: '長さが大きく違います' },
  unequal: {
    en: 'One side says what the other does not',
    zh: '一侧有另一侧没有的内容',
    ja: '片方にしかない内容があります',
  },
  unrelated: { en: 'They seem to say different things', zh: '两侧的意思似乎不同', ja: '内容が違うようです' },
  clock: { en: 'The shift is uncertain here', zh: '此处的时间偏移不确定', ja: 'この付近のずれが不確かです' },
  different: {
    en: 'The files seem to be different episodes',
    zh: '两个文件似乎不是同一集',
    ja: '別のエピソードのようです',
  },
  mined: { en: 'Found out of order', zh: '在不同位置找到的译文', ja: '順序の違う位置で見つかりました' },
  leftover: {
    en: 'Left over when two people’s work was merged',
    zh: '合并两人的工作后剩下的字幕',
    ja: '2人の作業を統合した際の残りです',
  },
  remainder: {
    en: 'Left behind by an edit',
    zh: '编辑后剩下的部分',
    ja: '編集のあとに残った部分です',
  },
  'wrong-column': {
    en: 'The languages seem to be in the wrong columns',
    zh: '两种语言似乎放反了',
    ja: '言語が逆の列に入っているようです',
  },
  gaiji: { en: 'A rare character is missing', zh: '缺少一个生僻字', ja: '外字が欠けています' },
  weak: { en: 'Little shows that they match', zh: '缺少对应的依据', ja: '対応の根拠が乏しいです' },
};
