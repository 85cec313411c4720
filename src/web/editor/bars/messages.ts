import { plural, formatCount, type Message } from '../../../base/message';
import type { CueKind } from '../../../model/cue';
import type { Mode } from '../state/command';

const some =
  (en: string, zh: string, ja: string) =>
  (count: number): Message => ({
    en: plural(count, en),
    zh: `${zh} ${formatCount(count)} 条`,
    ja: `${ja} ${formatCount(count)} 件`,
  });

export const ASIDE: Record<CueKind, (count: number) => Message> = {
  dialogue: some('other line', '其他对白', 'その他のセリフ'),
  lyric: some('lyric', '歌词', '歌詞'),
  sign: some('sign', '画面文字', '画面の文字'),
  note: some('note', '注释', '注釈'),
  credit: some('credit', '制作信息', 'クレジット'),
  reading: some('reading', '注音', 'ルビ'),
  sound: some('sound', '音效', '効果音'),
  effect: some('effect event', '特效', 'エフェクト'),
};

export const MODE_HINTS: Record<Mode, Message> = {
  split: {
    en: 'The green text goes to a new row.',
    zh: '绿色文字将移到新的一行。',
    ja: '緑の部分が新しい行になります。',
  },
  trim: { en: 'The struck text is dropped.', zh: '划掉的文字将被弃用。', ja: '取り消し線の部分を除外します。' },
  link: {
    en: 'Go to the cue that belongs with it.',
    zh: '请移到与之对应的字幕条。',
    ja: '対応する字幕へ移動してください。',
  },
};

export const messages = {
  library: { en: 'Library', zh: '资料库', ja: 'ライブラリ' },
  pairs: (count: number) => ({
    en: `${plural(count, 'pair')} to export`,
    zh: `可导出 ${formatCount(count)} 个句对`,
    ja: `エクスポート対象 ${formatCount(count)} ペア`,
  }),
  doubtful: (count: number) => ({
    en: `${formatCount(count)} doubtful`,
    zh: `存疑 ${formatCount(count)}`,
    ja: `要確認 ${formatCount(count)}`,
  }),
  finished: { en: 'Done: no doubts left', zh: '已完成：没有存疑', ja: '完了：要確認なし' },
  tools: { en: 'Tools', zh: '工具', ja: 'ツール' },
  edit: { en: 'Edit', zh: '编辑', ja: '編集' },
  more: { en: 'More', zh: '更多', ja: 'その他' },
  range: (first: number, last: number) => ({
    en: `Rows ${first} to ${last}`,
    zh: `第 ${first} 至 ${last} 行`,
    ja: `${first}〜${last} 行目`,
  }),
  aside: (kinds: string[]) => ({
    en: `Set aside: ${kinds.join(', ')}`,
    zh: `已搁置：${kinds.join('、')}`,
    ja: `対象外：${kinds.join('、')}`,
  }),
  nothingAside: { en: 'Nothing set aside', zh: '没有搁置内容', ja: '対象外なし' },
  aligning: { en: 'Re-aligning…', zh: '正在重新对齐…', ja: '再アライン中…' },
  slipped: (first: number, last: number, more: number) => ({
    en: `In rows ${first}–${last}${more ? ` and ${plural(more, 'more passage', 'more passages')}` : ''}, one column seems to have slipped.`,
    zh: `第 ${first}–${last} 行${more ? `及另外 ${more} 处` : ''}似乎有一列错位。`,
    ja: `${first}〜${last} 行目${more ? `ほか ${more} か所` : ''}で、片方の列がずれているようです。`,
  }),
  repeats: (rows: number) => ({
    en: `A song or recap here was mended in another episode (${plural(rows, 'row')}).`,
    zh: `本集的歌曲或回顾已在其他剧集中改好（${formatCount(rows)} 行）。`,
    ja: `この回の歌やあらすじは、他のエピソードで修正済みです（${formatCount(rows)} 行）。`,
  }),
  nextEpisode: (name: string) => ({
    en: `Next episode: ${name}`,
    zh: `下一集：${name}`,
    ja: `次のエピソード：${name}`,
  }),
  tour: { en: 'Tour', zh: '导览', ja: 'ツアー' },
  skipStep: { en: 'Next step', zh: '下一步', ja: '次へ' },
  endTour: { en: 'End the tour', zh: '结束导览', ja: 'ツアーを終了' },
};
