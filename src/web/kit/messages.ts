import { formatCount, plural, type Message } from '../../base/message';

export const messages = {
  close: { en: 'Close', zh: '关闭', ja: '閉じる' },
  cancel: { en: 'Cancel', zh: '取消', ja: 'キャンセル' },
  save: { en: 'Save', zh: '保存', ja: '保存' },
  batch: (files: number, failed: number) => ({
    en: failed
      ? `${formatCount(failed)} of ${plural(files, 'file')} could not be used.`
      : `${plural(files, 'file')} read.`,
    zh: failed
      ? `${formatCount(files)} 个文件中有 ${formatCount(failed)} 个无法使用。`
      : `已读取 ${formatCount(files)} 个文件。`,
    ja: failed
      ? `${formatCount(files)} 件中 ${formatCount(failed)} 件のファイルを使えませんでした。`
      : `${formatCount(files)} 件のファイルを読み込みました。`,
  }),
  jobFailed: (job: Message, cause: Message) => ({
    en: `${job.en}: failed. ${cause.en}`,
    zh: `${job.zh}：失败。${cause.zh}`,
    ja: `${job.ja}：失敗しました。${cause.ja}`,
  }),
  unsaved: (cause: Message) => ({
    en: `This has to wait until your latest changes are saved. ${cause.en}`,
    zh: `需要先保存你最近的修改。${cause.zh}`,
    ja: `最新の変更が保存されるまで実行できません。${cause.ja}`,
  }),
  more: (count: number) => ({
    en: `Show more (${formatCount(count)})`,
    zh: `显示更多（${formatCount(count)}）`,
    ja: `さらに表示（${formatCount(count)}）`,
  }),
};
