import { formatCount, plural, type Message } from '../../../base/message';
import type { SortColumn, LibraryView } from '../state/overview';

export const COLUMN_NAMES: Record<SortColumn, Message> = {
  name: { en: 'Name', zh: '名称', ja: '名前' },
  pairs: { en: 'Pairs', zh: '句对', ja: 'ペア' },
  doubts: { en: 'Doubts left', zh: '剩余存疑', ja: '要確認' },
  status: { en: 'Status', zh: '状态', ja: '状態' },
  people: { en: 'With', zh: '负责人', ja: '担当' },
  workedAt: { en: 'Last worked on', zh: '最近处理', ja: '最終作業' },
};

export const STATUS_NAMES: Record<NonNullable<LibraryView['status']>, Message> = {
  damaged: { en: 'Damaged', zh: '已损坏', ja: '破損' },
  new: { en: 'New', zh: '未开始', ja: '未着手' },
  started: { en: 'Started', zh: '进行中', ja: '作業中' },
  out: { en: 'Out', zh: '已分发', ja: '依頼中' },
  returned: { en: 'Returned', zh: '已交回', ja: '返却済み' },
  done: { en: 'Done', zh: '已完成', ja: '完了' },
  doubtful: { en: 'With doubts left', zh: '仍有存疑', ja: '要確認あり' },
  outdated: { en: 'Aligned by an older version', zh: '由旧版本对齐', ja: '旧バージョンでアライン' },
};

export const messages = {
  search: { en: 'Find a series or an episode', zh: '查找系列或剧集', ja: 'シリーズやエピソードを探す' },
  anyStatus: { en: 'Any status', zh: '所有状态', ja: 'すべての状態' },
  anyone: { en: 'Anyone', zh: '所有人', ja: 'すべての担当' },
  noMatch: { en: 'No episode matches.', zh: '没有符合条件的剧集。', ja: '該当するエピソードはありません。' },
  selectAll: { en: 'Select all', zh: '全选', ja: 'すべて選択' },
  select: (title: string) => ({ en: `Select ${title}`, zh: `选择 ${title}`, ja: `${title} を選択` }),
  hint: {
    en: 'Tick episodes to hand out, re-align, rename or delete them.',
    zh: '勾选剧集即可分发、重新对齐、重命名或删除。',
    ja: 'エピソードを選ぶと、受け渡し、再アライン、名前の変更、削除ができます。',
  },
  selected: (count: number) => ({
    en: `${formatCount(count)} selected`,
    zh: `已选 ${formatCount(count)} 集`,
    ja: `${formatCount(count)} 話を選択中`,
  }),
  actions: { en: 'Selected episodes', zh: '所选剧集', ja: '選択したエピソード' },
  clear: { en: 'Clear the selection', zh: '取消选择', ja: '選択を解除' },
  export: { en: 'Export these', zh: '导出所选', ja: '選択分をエクスポート' },
  threshold: { en: 'Doubt threshold', zh: '存疑阈值', ja: '要確認のしきい値' },
  recall: { en: 'Mark as not out', zh: '标为未分发', ja: '依頼中を解除' },
  workLeft: (minutes: number) => {
    const [count, isHours] = minutes < 100 ? [Math.ceil(minutes), false] : [Math.round(minutes / 60), true];
    return {
      en: `about ${plural(count, isHours ? 'hour' : 'minute')} at the team’s pace`,
      zh: `按团队的速度约需 ${formatCount(count)} ${isHours ? '小时' : '分钟'}`,
      ja: `チームのペースで約 ${formatCount(count)} ${isHours ? '時間' : '分'}`,
    };
  },
};
