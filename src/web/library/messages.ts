import { plural, formatCount } from '../../base/message';

export const messages = {
  pitch: {
    en: 'Drop in Chinese and Japanese subtitles, mend the few doubtful rows, and export training pairs. Everything stays in this browser.',
    zh: '放入中文和日文字幕，修正少数存疑的行，即可导出训练用的句对。所有数据都只保存在这个浏览器里。',
    ja: '中国語と日本語の字幕を入れ、要確認の数行を直すだけで、学習用の対訳ペアを書き出せます。データはこのブラウザーの外に出ません。',
  },
  welcome: {
    en: 'Turn subtitles into a parallel corpus',
    zh: '用字幕构建平行语料库',
    ja: '字幕から対訳コーパスを作る',
  },
  episode: { en: 'Episode', zh: '剧集', ja: 'エピソード' },
  series: { en: 'Series', zh: '系列', ja: 'シリーズ' },
  export: { en: 'Export', zh: '导出', ja: 'エクスポート' },
  rename: { en: 'Rename', zh: '重命名', ja: '名前を変更' },
  handOut: { en: 'Hand out', zh: '分发', ja: '受け渡す' },
  sources: { en: 'Download its source files', zh: '下载源文件', ja: '元のファイルをダウンロード' },
  delete: { en: 'Delete', zh: '删除', ja: '削除' },
  undo: { en: 'Undo', zh: '撤销', ja: '元に戻す' },
  done: { en: 'Nothing doubtful', zh: '没有存疑的行', ja: '要確認なし' },
  trash: { en: 'Trash', zh: '回收站', ja: 'ゴミ箱' },
  restore: { en: 'Restore', zh: '恢复', ja: '戻す' },
  restoreAll: { en: 'Restore all', zh: '全部恢复', ja: 'すべて戻す' },
  restoreSeries: (series: string, count: number) => ({
    en: `Restore the ${plural(count, 'episode')} of ${series}`,
    zh: `恢复 ${series} 的 ${formatCount(count)} 集`,
    ja: `${series} の ${formatCount(count)} 話を戻す`,
  }),
  seriesExists: (series: string) => ({
    en: `There is already a series “${series}”. Merging moves these episodes into it.`,
    zh: `已有名为“${series}”的系列。合并会把这些剧集移入其中。`,
    ja: `「${series}」というシリーズがすでにあります。統合すると、これらのエピソードはそこへ移ります。`,
  }),
  merge: { en: 'Merge the two series', zh: '合并两个系列', ja: '2 つのシリーズを統合' },
  emptyTrash: { en: 'Empty the trash', zh: '清空回收站', ja: 'ゴミ箱を空にする' },
  episodes: (count: number) => ({
    en: plural(count, 'episode'),
    zh: `${formatCount(count)} 集`,
    ja: `${formatCount(count)} 話`,
  }),
  pairs: (count: number) => ({
    en: plural(count, 'pair'),
    zh: `${formatCount(count)} 个句对`,
    ja: `${formatCount(count)} ペア`,
  }),
  confirmed: (count: number) => ({
    en: `${formatCount(count)} checked`,
    zh: `已核对 ${formatCount(count)}`,
    ja: `確認済み ${formatCount(count)}`,
  }),
  doubtful: (count: number) => ({
    en: `${formatCount(count)} doubtful`,
    zh: `${formatCount(count)} 行存疑`,
    ja: `要確認 ${formatCount(count)}`,
  }),
  trashed: (count: number) => ({
    en: `${plural(count, 'episode')} moved to the trash.`,
    zh: `已将 ${formatCount(count)} 集移到回收站。`,
    ja: `${formatCount(count)} 話をゴミ箱に移しました。`,
  }),
  purge: (count: number) => ({
    en: `Delete ${plural(count, 'episode')} for good`,
    zh: `永久删除 ${formatCount(count)} 集`,
    ja: `${formatCount(count)} 話を完全に削除`,
  }),
};
