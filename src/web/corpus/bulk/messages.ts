import { formatCount, plural, type Message } from '../../../base/message';

const inEpisodes = (pairs: number, episodes: number): Message => ({
  en: `${plural(pairs, 'pair')} in ${plural(episodes, 'episode')}`,
  zh: `${formatCount(episodes)} 集中的 ${formatCount(pairs)} 个句对`,
  ja: `${formatCount(episodes)} 話の ${formatCount(pairs)} ペア`,
});

export const ACTION_NAMES = {
  confirm: { en: 'Confirm', zh: '确认', ja: '確定' },
  drop: { en: 'Drop', zh: '弃用', ja: '除外' },
  replace: { en: 'Replace text', zh: '替换文本', ja: 'テキストを置換' },
};

export const messages = {
  actions: { en: 'Act on many pairs', zh: '批量处理句对', ja: 'ペアの一括操作' },
  selectAll: { en: 'Select all', zh: '全选', ja: 'すべて選択' },
  select: (text: string): Message => ({ en: `Select ${text}`, zh: `选择 ${text}`, ja: `${text} を選択` }),
  selected: (count: number): Message => ({
    en: `${plural(count, 'pair')} selected`,
    zh: `已选 ${formatCount(count)} 个句对`,
    ja: `${formatCount(count)} ペアを選択中`,
  }),
  hint: {
    en: 'Tick pairs to confirm, drop or reword them together.',
    zh: '勾选句对即可一并确认、弃用或替换文本。',
    ja: 'ペアを選ぶと、まとめて確定、除外、置換できます。',
  },
  times: (count: number): Message => ({
    en: plural(count, 'time'),
    zh: `${formatCount(count)} 次`,
    ja: `${formatCount(count)} 回`,
  }),
  occurs: { en: 'Occurs', zh: '出现次数', ja: '出現回数' },
  find: { en: 'Find', zh: '查找', ja: '検索する文字列' },
  put: { en: 'Replace with', zh: '替换为', ja: '置換後の文字列' },
  column: { en: 'Column', zh: '列', ja: '列' },
  both: { en: 'Both', zh: '两列', ja: '両方' },
  previewing: { en: 'Looking at what would change', zh: '正在预览改动', ja: '変更内容を確認しています' },
  applying: { en: 'Changing pairs', zh: '正在修改句对', ja: 'ペアを変更しています' },
  preview: { en: 'What would change', zh: '将发生的改动', ja: '変更される内容' },
  wouldChange(pairs: number, episodes: number): Message {
    const { en, zh, ja } = inEpisodes(pairs, episodes);
    return { en: `${en} will change.`, zh: `将改动 ${zh}。`, ja: `${ja}が変更されます。` };
  },
  spared: (count: number): Message => ({
    en: `${plural(count, 'other')} will not: there is nothing to do, or the pair is disputed or has changed since it was listed.`,
    zh: `另有 ${formatCount(count)} 个不会改动：无需改动、存在分歧，或列出后已有变化。`,
    ja: `ほかの ${formatCount(count)} 件は、変更の必要がない、意見が分かれている、または一覧の作成後に変更されたため、そのままです。`,
  }),
  changed(pairs: number, episodes: number): Message {
    const { en, zh, ja } = inEpisodes(pairs, episodes);
    return { en: `Changed ${en}.`, zh: `已改动 ${zh}。`, ja: `${ja}を変更しました。` };
  },
  undo: { en: 'Undo the last action on many pairs', zh: '撤销上一次批量操作', ja: '直前の一括操作を元に戻す' },
  redo: { en: 'Redo', zh: '重做', ja: 'やり直す' },
  replayed: {
    undo: { en: 'The action was undone.', zh: '已撤销。', ja: '元に戻しました。' },
    redo: { en: 'The action was redone.', zh: '已重做。', ja: 'やり直しました。' },
  },
};
