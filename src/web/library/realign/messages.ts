import { formatCount, plural } from '../../../base/message';

export const messages = {
  realign: { en: 'Re-align', zh: '重新对齐', ja: '再アライン' },
  realigning: { en: 'Re-aligning', zh: '正在重新对齐', ja: '再アラインしています' },
  about: {
    en: 'The source files were read and aligned again. Every verdict, correction and note stays. Nothing has changed yet, and it can be taken back afterwards.',
    zh: '已重新读取并对齐源文件。所有判定、更正和备注都会保留。目前尚未作任何改动，应用后也可以撤回。',
    ja: '元のファイルを読み直してアラインしました。判定、訂正、メモはすべて残ります。まだ何も変更しておらず、適用後も元に戻せます。',
  },
  rounds: {
    en: 'A review round sets apart its answers about any pair that changes.',
    zh: '句对一旦改变，评审轮次中关于它的答案将被搁置。',
    ja: '変更されるペアへのレビューの回答は、集計から外れます。',
  },
  previewWaits: {
    en: 'Re-aligning has changed nothing yet. See what it would change in the library.',
    zh: '重新对齐尚未作任何更改。请到资料库查看将会有哪些变化。',
    ja: '再アラインはまだ何も変更していません。変更内容はライブラリで確認してください。',
  },
  episode: { en: 'Episode', zh: '剧集', ja: 'エピソード' },
  pairs: { en: 'Pairs', zh: '句对', ja: 'ペア' },
  doubts: { en: 'Doubts', zh: '存疑', ja: '要確認' },
  differing: { en: 'Pairs gone, and new', zh: '消失与新增的句对', ja: '消えるペアと新しいペア' },
  all: { en: 'In all', zh: '合计', ja: '合計' },
  gone: { en: 'The first that go', zh: '最先消失的句对', ja: '消えるペアの例' },
  gained: { en: 'The first that come', zh: '最先新增的句对', ja: '新しいペアの例' },
  same: (count: number) => ({
    en: `${plural(count, 'episode')} would stay the same.`,
    zh: `${formatCount(count)} 集不会有变化。`,
    ja: `${formatCount(count)} 話は変わりません。`,
  }),
  tables: (count: number) => ({
    en: `${plural(count, 'episode')} left alone: imported tables have no files to read again.`,
    zh: `${formatCount(count)} 集保持不变：导入的表格没有可重新读取的文件。`,
    ja: `${formatCount(count)} 話はそのままです。インポートした表には読み直すファイルがありません。`,
  }),
  apply: (count: number) => ({
    en: `Update ${plural(count, 'episode')}`,
    zh: `更新 ${formatCount(count)} 集`,
    ja: `${formatCount(count)} 話を更新`,
  }),
  realigned: (count: number) => ({
    en: `${plural(count, 'episode')} brought up to date.`,
    zh: `已更新 ${formatCount(count)} 集。`,
    ja: `${formatCount(count)} 話を更新しました。`,
  }),
  undo: (count: number) => ({
    en: `Undo re-aligning (${formatCount(count)})`,
    zh: `撤回重新对齐（${formatCount(count)}）`,
    ja: `再アラインを元に戻す（${formatCount(count)}）`,
  }),
  undone: (count: number) => ({
    en: `${plural(count, 'episode')} taken back. Work done since is kept.`,
    zh: `已撤回 ${formatCount(count)} 集，其后的工作仍然保留。`,
    ja: `${formatCount(count)} 話を元に戻しました。その後の作業は残っています。`,
  }),
};
