import { formatCount } from '../../base/message';

export const messages = {
  close: { en: 'Close', zh: '关闭', ja: '閉じる' },
  cancel: { en: 'Cancel', zh: '取消', ja: 'キャンセル' },
  save: { en: 'Save', zh: '保存', ja: '保存' },
  more: (count: number) => ({
    en: `Show more (${formatCount(count)})`,
    zh: `显示更多（${formatCount(count)}）`,
    ja: `さらに表示（${formatCount(count)}）`,
  }),
};
