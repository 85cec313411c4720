import { plural, formatCount } from '../../../base/message';

export const messages = {
  following: {
    en: 'This episode is being edited in another tab. Choose “Edit here” to take over.',
    zh: '该剧集正在另一个标签页中编辑。点击“在此编辑”即可接手。',
    ja: 'このエピソードは別のタブで編集中です。「ここで編集」で引き継げます。',
  },
  passedOver: (rows: number) => ({
    en: `${plural(rows, 'row')} in other episodes had changed since, and stayed as they are.`,
    zh: `其他剧集中有 ${formatCount(rows)} 行此后已被改动，保持不变。`,
    ja: `他のエピソードの ${formatCount(rows)} 行はその後変更されていたため、そのままにしました。`,
  }),
};
