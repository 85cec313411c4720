import { plural, formatCount, type Message } from '../../base/message';

export const messages = {
  following: {
    en: 'This episode is being edited in another tab. Choose “Edit here” to take over.',
    zh: '该剧集正在另一个标签页中编辑。点击“在此编辑”即可接手。',
    ja: 'このエピソードは別のタブで編集中です。「ここで編集」で引き継げます。',
  },
  rowsSkipped: (rows: number) => ({
    en: `${plural(rows, 'row')} had been changed since, and stayed so.`,
    zh: `有 ${formatCount(rows)} 行此后已被改动，保持不变。`,
    ja: `${formatCount(rows)} 行はその後変更されていたため、そのままにしました。`,
  }),
  stepSkipped: (label: Message) => ({
    en: `“${label.en}” was skipped, because what it changed has been changed again since.`,
    zh: `已跳过“${label.zh}”：它改动的内容此后又被改动过。`,
    ja: `「${label.ja}」は、その後さらに変更されているため飛ばしました。`,
  }),
  alsoIn: (episodes: number) => ({
    en: `That also changed ${plural(episodes, 'other episode')}.`,
    zh: `另有 ${formatCount(episodes)} 集也随之改变。`,
    ja: `ほかの ${formatCount(episodes)} エピソードにも反映しました。`,
  }),
  episodesLeft: (episodes: number) => ({
    en: `${plural(episodes, 'episode')} had been changed again or deleted since, and stayed so.`,
    zh: `有 ${formatCount(episodes)} 集此后又被改动或已被删除，保持不变。`,
    ja: `${formatCount(episodes)} エピソードはその後変更または削除されていたため、そのままにしました。`,
  }),
  workTrashed: (rows: number) => ({
    en: `The work on ${plural(rows, 'row')} has no place in this file. A copy of the episode with it is in the trash.`,
    zh: `有 ${formatCount(rows)} 行的工作在此文件中没有对应位置。包含这些工作的剧集副本已放入回收站。`,
    ja: `${formatCount(rows)} 行の作業はこのファイルに対応する箇所がありません。作業を含むエピソードのコピーはゴミ箱にあります。`,
  }),
  rereading: { en: 'Reading the files again', zh: '正在重新读取文件', ja: 'ファイルを読み直しています' },
};
