import { formatCount, plural, type Message } from '../../base/message';

export const messages = {
  doubts: { en: 'Go through the doubts', zh: '逐条处理存疑', ja: '要確認を順に処理' },
  pairs: { en: 'Check one by one', zh: '逐条核对', ja: '1件ずつ確認' },
  finding: { en: 'Making the queue', zh: '正在生成队列', ja: 'キューを作成しています' },
  queue: { en: 'Queue', zh: '队列', ja: 'キュー' },
  doubtsOf: (episodes: number): Message => ({
    en: `Doubts of ${plural(episodes, 'episode')}, worst first`,
    zh: `${formatCount(episodes)} 集的存疑行，最可疑的在前`,
    ja: `${formatCount(episodes)} 話の要確認（疑わしい順）`,
  }),
  place: (at: number, count: number): Message => ({
    en: `${formatCount(at)} of ${formatCount(count)}`,
    zh: `第 ${formatCount(at)} / ${formatCount(count)} 条`,
    ja: `${formatCount(at)} / ${formatCount(count)} 件目`,
  }),
  repeats: (count: number): Message => ({
    en: `Your answer also goes to ${plural(count, 'other episode')}`,
    zh: `此判定也将用于另外 ${formatCount(count)} 集`,
    ja: `この判定はほかの ${formatCount(count)} 話にも適用されます`,
  }),
  previous: { en: 'Previous', zh: '上一条', ja: '前へ' },
  nextPair: { en: 'Next pair', zh: '下一句对', ja: '次のペア' },
  first: { en: 'This is the first in the queue.', zh: '这是队列的第一条。', ja: 'これがキューの先頭です。' },
  nothingTo: {
    undo: {
      en: 'Nothing to undo in this queue.',
      zh: '此队列中没有可撤销的操作。',
      ja: 'このキューに元に戻す操作はありません。',
    },
    redo: {
      en: 'Nothing to redo in this queue.',
      zh: '此队列中没有可重做的操作。',
      ja: 'このキューにやり直す操作はありません。',
    },
  },
  ended: { en: 'You have reached the end of the queue.', zh: '队列已到末尾。', ja: 'キューの最後まで進みました。' },
  finished: {
    en: 'Done: everything in this queue has an answer.',
    zh: '已完成：队列中的内容都已处理。',
    ja: '完了：このキューはすべて処理済みです。',
  },
  empty: { en: 'Nothing here waits for an answer.', zh: '没有待处理的内容。', ja: '確認が必要なものはありません。' },
  again: { en: 'Go through what was skipped', zh: '处理跳过的内容', ja: 'スキップしたものを確認' },
  undo: { en: 'Undo the last step', zh: '撤销上一步', ja: '最後の操作を元に戻す' },
  gone: {
    en: 'This browser no longer has this queue. Start a new one from the library.',
    zh: '此浏览器中已没有这个队列。请从资料库重新开始。',
    ja: 'このキューはこのブラウザーに残っていません。ライブラリから始め直してください。',
  },
};
