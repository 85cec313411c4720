export const messages = {
  saved: { en: 'Saved', zh: '已保存', ja: '保存済み' },
  saving: { en: 'Saving…', zh: '正在保存…', ja: '保存中…' },
  failed: { en: 'Saving failed', zh: '保存失败', ja: '保存に失敗' },
  retrying: {
    en: 'Your latest work is not stored yet. It stays on screen, and Awase keeps trying.',
    zh: '你最近的工作尚未保存。它仍保留在屏幕上，Awase 会继续重试。',
    ja: '最新の作業はまだ保存されていません。画面には残っており、Awase は再試行を続けます。',
  },
  retry: { en: 'Try now', zh: '立即重试', ja: '今すぐ再試行' },
  download: { en: 'Download this work', zh: '下载这些工作', ja: 'この作業をダウンロード' },
  discard: { en: 'Discard the unsaved edits', zh: '放弃未保存的修改', ja: '未保存の編集を破棄' },
  following: {
    en: 'This episode is being edited in another tab. This tab follows it.',
    zh: '该剧集正在另一个标签页中编辑，本页会同步显示。',
    ja: 'このエピソードは別のタブで編集中です。このタブはその内容を表示しています。',
  },
  takeOver: { en: 'Edit here', zh: '在此编辑', ja: 'ここで編集' },
};
