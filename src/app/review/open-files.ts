import type { InputFile } from '../../model/input';
import { counted, figure } from '../../model/phrase';
import { aboutFile } from '../importing/phrases';
import type { JobControl } from '../jobs';
import { notify } from '../notices';
import { reviewJob } from './jobs';

const words = {
  imported: (fresh: number, known: number) => ({
    en: `Imported ${counted(fresh, 'new answer')}.${known ? ` ${figure(known)} had been imported before.` : ''}`,
    zh: `已导入 ${figure(fresh)} 条新答案。${known ? `另有 ${figure(known)} 条此前已导入。` : ''}`,
    ja: `新しい回答 ${figure(fresh)} 件をインポートしました。${known ? `${figure(known)} 件はインポート済みです。` : ''}`,
  }),
};

/** Takes round files and answers files alike, and gives the last one's round. A bad file costs the others nothing. */
export async function openReviewFiles(files: readonly InputFile[], control: JobControl): Promise<string | undefined> {
  const { opened, refused } = await reviewJob((api, report) => api.openReviewFiles(files, report), control);
  for (const { path, cause } of refused) notify(aboutFile(path, cause), { tone: 'error' });
  const answers = opened.flatMap((file) => file.answers ?? []);
  const [count, fresh] = (['count', 'fresh'] as const).map((key) => answers.reduce((sum, file) => sum + file[key], 0));
  if (answers.length) notify(words.imported(fresh, count - fresh));
  return opened.at(-1)?.round;
}
