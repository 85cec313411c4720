export const messages = {
  title: (subject: string) => ({
    en: `Doubt threshold: ${subject}`,
    zh: `存疑阈值：${subject}`,
    ja: `要確認のしきい値：${subject}`,
  }),
  about: {
    en: 'A higher threshold gives cleaner exports and more rows to check. Rows that people have decided stay as they are.',
    zh: '阈值越高，导出的数据越干净，需要检查的行也越多。已由人工决定的行不受影响。',
    ja: 'しきい値を上げると書き出すデータの質が上がり、確認する行が増えます。人が判断済みの行は変わりません。',
  },
  below: { en: 'A row is doubtful below', zh: '置信度低于此值即为存疑', ja: 'この信頼度未満を要確認にする' },
  usual: (percent: string) => ({ en: `${percent} (usual)`, zh: `${percent}（默认）`, ja: `${percent}（標準）` }),
  everyEpisode: {
    en: 'For every episode in the library',
    zh: '应用于库中的所有剧集',
    ja: 'ライブラリのすべてのエピソードに適用',
  },
  applying: { en: 'Moving the threshold', zh: '正在调整阈值', ja: 'しきい値を変更中' },
};
