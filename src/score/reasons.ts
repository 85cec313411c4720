import type { Message } from '../base/message';

/** What can be wrong with a pair. */
export const REASONS = ['unrelated', 'unequal', 'not-speech', 'dirty', 'empty', 'fragment', 'two-voices'] as const;
export type Reason = (typeof REASONS)[number];

export const reasonMessages: Readonly<Record<Reason, Message>> = {
  unrelated: { en: 'Not a translation', zh: '不是互译', ja: '対訳ではない' },
  unequal: { en: 'One side says more', zh: '一侧内容有多有缺', ja: '片側に過不足がある' },
  'not-speech': { en: 'A song, sign or note', zh: '歌词、画面文字或注释', ja: '歌詞・画面の文字・注釈' },
  dirty: { en: 'Stray marks or a typing error', zh: '有杂符或错字', ja: '余計な記号や誤字がある' },
  empty: { en: 'Only a cry or a name', zh: '只有感叹或名字', ja: '叫び声や名前だけ' },
  fragment: { en: 'Part of a sentence', zh: '句子不完整', ja: '文の一部だけ' },
  'two-voices': { en: 'Two speakers', zh: '两个人的话', ja: '二人の発言' },
};
