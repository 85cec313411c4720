export const messages = {
  cannotOpen: { en: 'This episode cannot be opened', zh: '无法打开该剧集', ja: 'このエピソードを開けません' },
  noRows: { en: 'It holds no dialogue.', zh: '其中没有对白。', ja: 'セリフがありません。' },
  pairGone: {
    en: 'That pair is no longer in this episode.',
    zh: '该句对已不在本剧集中。',
    ja: 'そのペアは、このエピソードにはもうありません。',
  },
  commands: { en: 'Commands', zh: '命令', ja: 'コマンド' },
};
