export const words = {
  close: { en: 'Close', zh: '关闭', ja: '閉じる' },
  cancel: { en: 'Cancel', zh: '取消', ja: 'キャンセル' },
  save: { en: 'Save', zh: '保存', ja: '保存' },
};
