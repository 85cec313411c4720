import { formatCount, plural } from '../../../base/message';
import type { InputFile } from '../../../model/input';
import { callWorker, type JobControl } from '../../kit/jobs';
import { notify, notifyBatch } from '../../kit/notices';

const messages = {
  imported: (fresh: number, known: number) => ({
    en: `Imported ${plural(fresh, 'new answer')}.${known ? ` ${formatCount(known)} had been imported before.` : ''}`,
    zh: `已导入 ${formatCount(fresh)} 条新答案。${known ? `另有 ${formatCount(known)} 条此前已导入。` : ''}`,
    ja: `新しい回答 ${formatCount(fresh)} 件をインポートしました。${known ? `${formatCount(known)} 件はインポート済みです。` : ''}`,
  }),
};

/** Takes round files and answers files alike, and gives the last one's round. A bad file costs the others nothing. */
export async function openReviewFiles(files: readonly InputFile[], control: JobControl): Promise<string | undefined> {
  const { opened, refused } = await callWorker(
    'review',
    (api, onProgress) => api.openReviewFiles(files, onProgress),
    control,
  );
  notifyBatch(
    refused.map(({ path, cause }) => ({ name: path, message: cause, failed: true })),
    files.length,
  );
  const answers = opened.flatMap((file) => file.answers ?? []);
  const [count, fresh] = (['count', 'fresh'] as const).map((key) => answers.reduce((sum, file) => sum + file[key], 0));
  if (answers.length) notify(messages.imported(fresh, count - fresh));
  return opened.at(-1)?.round;
}
