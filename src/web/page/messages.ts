export const messages = {
  library: { en: 'Library', zh: '资料库', ja: 'ライブラリ' },
  corpus: { en: 'Corpus', zh: '语料库', ja: 'コーパス' },
  review: { en: 'Review', zh: '评审', ja: 'レビュー' },
  dictionary: { en: 'Dictionary', zh: '词典', ja: '辞書' },
  team: { en: 'Team and backups', zh: '团队与备份', ja: 'チームとバックアップ' },
  settings: { en: 'Settings', zh: '设置', ja: '設定' },
  language: { en: 'Language', zh: '界面语言', ja: '表示言語' },
  theme: { en: 'Theme', zh: '主题', ja: 'テーマ' },
  followBrowser: { en: 'Follow the browser', zh: '跟随浏览器', ja: 'ブラウザーに合わせる' },
  light: { en: 'Light', zh: '浅色', ja: 'ライト' },
  dark: { en: 'Dark', zh: '深色', ja: 'ダーク' },
  licences: { en: 'Licences', zh: '许可证', ja: 'ライセンス' },
};
