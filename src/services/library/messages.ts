export const messages = {
  nameTaken: (series: string, name: string) => ({
    en: `“${series}” already has an episode “${name}”. Choose another name.`,
    zh: `“${series}”中已有名为“${name}”的剧集。请换一个名称。`,
    ja: `「${series}」にはすでに「${name}」というエピソードがあります。別の名前にしてください。`,
  }),
  noSuchEpisode: {
    en: 'This episode is not in the library. It may be in the trash.',
    zh: '资料库中没有该剧集，它可能在回收站里。',
    ja: 'このエピソードはライブラリにありません。ゴミ箱にあるかもしれません。',
  },
};
