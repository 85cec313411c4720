export const messages = {
  noSuchEpisode: {
    en: 'This episode is not in the library. It may be in the trash.',
    zh: '资料库中没有该剧集，它可能在回收站里。',
    ja: 'このエピソードはライブラリにありません。ゴミ箱にあるかもしれません。',
  },
};
