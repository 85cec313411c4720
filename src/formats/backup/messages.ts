export const messages = {
  foreign: {
    en: 'This is not an Awase backup.',
    zh: '这不是 Awase 的备份文件。',
    ja: 'Awase のバックアップではありません。',
  },
  cut: {
    en: 'The backup is cut short or damaged, so nothing was taken from it. Copy or download it again.',
    zh: '备份文件不完整或已损坏，未读入任何内容。请重新复制或下载。',
    ja: 'バックアップが途中で切れているか壊れているため、何も取り込んでいません。コピーまたはダウンロードし直してください。',
  },
  altered: {
    en: 'The backup has been altered since it was made, so nothing was taken from it.',
    zh: '备份文件在生成后被改动过，未读入任何内容。',
    ja: 'バックアップが作成後に改変されているため、何も取り込んでいません。',
  },
};
