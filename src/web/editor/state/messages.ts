import { plural, formatCount, type Message } from '../../../base/message';
import type { RowFilter } from '../../../editing/navigate';

export const FILTER_NAMES: Record<RowFilter, Message> = {
  all: { en: 'all rows', zh: '所有行', ja: 'すべての行' },
  doubtful: { en: 'doubtful', zh: '存疑', ja: '要確認' },
  unpaired: { en: 'unpaired', zh: '未配对', ja: '対応なし' },
  dropped: { en: 'dropped', zh: '已弃用', ja: '除外済み' },
  flagged: { en: 'flagged', zh: '已标记', ja: 'フラグ付き' },
};

export const says = {
  cancel: { en: 'Cancel', zh: '取消', ja: 'キャンセル' },
  show: (name: Message) => ({ en: `Show: ${name.en}`, zh: `显示：${name.zh}`, ja: `表示：${name.ja}` }),
  noDoubtful: { en: 'No doubtful rows are left.', zh: '没有存疑的行了。', ja: '要確認の行は残っていません。' },
  noMatch: { en: 'Nothing was found.', zh: '没有找到。', ja: '見つかりませんでした。' },
  noAlternative: {
    en: 'No such alternative is on show.',
    zh: '当前没有显示这个方案。',
    ja: 'その候補は表示されていません。',
  },
  noNextEpisode: {
    en: 'No other episode of this series is waiting.',
    zh: '本系列没有其他待处理的剧集。',
    ja: 'このシリーズに残りのエピソードはありません。',
  },
  realigned: {
    en: 'Re-aligned around your decisions.',
    zh: '已保留你的判定并重新对齐。',
    ja: '判定済みの行を保ったまま再アラインしました。',
  },
  copied: (rows: number) => ({
    en: `Copied ${plural(rows, 'row')}.`,
    zh: `已复制 ${formatCount(rows)} 行。`,
    ja: `${formatCount(rows)} 行をコピーしました。`,
  }),
};
