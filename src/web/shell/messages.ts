export const messages = {
  dismiss: { en: 'Dismiss', zh: '关闭提示', ja: '通知を閉じる' },
  broken: { en: 'This screen could not be shown', zh: '无法显示此页面', ja: 'この画面を表示できませんでした' },
  insecure: {
    en: 'Awase needs an https:// address, or localhost: browsers keep safe storage from other pages.',
    zh: 'Awase 需要通过 https:// 或 localhost 访问，否则浏览器不提供安全存储所需的功能。',
    ja: 'Awase は https:// または localhost で開いてください。それ以外では安全な保存に必要な機能を使えません。',
  },
};
