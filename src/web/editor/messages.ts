export const messages = {
  cannotOpen: { en: 'This episode cannot be opened', zh: '无法打开该剧集', ja: 'このエピソードを開けません' },
  noRows: { en: 'It holds no dialogue.', zh: '其中没有对白。', ja: 'セリフがありません。' },
  pairGone: {
    en: 'That pair is no longer in this episode.',
    zh: '该句对已不在本剧集中。',
    ja: 'そのペアは、このエピソードにはもうありません。',
  },
  commands: { en: 'Commands', zh: '命令', ja: 'コマンド' },
  rowGone: {
    en: 'This row was changed or deleted elsewhere',
    zh: '该行已在别处被修改或删除',
    ja: 'この行は別の場所で変更または削除されました',
  },
  unsavedText: { en: 'Your text, not yet saved', zh: '你输入的文字（尚未保存）', ja: '入力中のテキスト（未保存）' },
  copyAndClose: { en: 'Copy and close', zh: '复制并关闭', ja: 'コピーして閉じる' },
};
