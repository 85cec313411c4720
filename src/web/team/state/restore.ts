import { create } from 'zustand';
import { causeOf } from '../../../base/errors';
import { formatCount, plural, type Message } from '../../../base/message';
import { fileNameOf } from '../../../importing/names';
import type { InputFile } from '../../../model/input';
import type { Restored } from '../../../services/backup/restore';
import { listUnfinishedRestores, noteRestore, type UnfinishedRestore } from '../../../services/backup/unfinished';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { callWorker, createJob, type JobControl } from '../../kit/jobs';
import { notifyBatch, type FileOutcome } from '../../kit/notices';
import { messages } from '../messages';
import { offerToCarryOn } from '../../people/state/carry-on';
import { reportChangedSettings } from './changed-settings';

export const restoreJob = createJob(messages.restoring);

/** How many are running in this tab. A drop restores within the import's job. */
const useRestores = create(() => 0);

export const useIsRestoring = (): boolean => useRestores((count) => count > 0);

/** Adds the backups' episodes to the library, merges those that it has, and gives one report. */
export async function restoreBackups(backups: readonly InputFile[], control: JobControl): Promise<void> {
  const outcomes: FileOutcome[] = [];
  useRestores.setState((count) => count + 1, true);
  for (const { path, blob } of backups) {
    const name = fileNameOf(path);
    try {
      const restored = await callWorker('backup', (api, onProgress) => api.restore(blob, onProgress, name), control);
      outcomes.push({ name, message: describeRestored(restored) });
      reportChangedSettings(name, restored.changed ?? []);
      if (restored.isWhole) await offerToCarryOn(restored.owner);
    } catch (error) {
      outcomes.push({
        name,
        message: control.signal?.aborted ? messages.restoreCancelled : causeOf(error),
        failed: true,
      });
    }
  }
  useRestores.setState((count) => count - 1, true);
  notifyBatch(outcomes);
}

export function restoreFiles(files: readonly File[]): void {
  const backups = files.map((file) => ({ path: file.name, blob: file }));
  void restoreJob.getState().run((control) => restoreBackups(backups, control));
}

export const useUnfinishedRestores = (): UnfinishedRestore[] => useLibrary(listUnfinishedRestores) ?? [];

export const giveUpRestore = (file: UnfinishedRestore): Promise<void> => noteRestore(library, file, 'over');

export const lostToReplacement = (rows: number): Message => ({
  en: `A file was replaced, and the work on ${plural(rows, 'row')} has no place in the new one. The copy that holds it is in the trash. `,
  zh: `有文件已被替换，${formatCount(rows)} 行的工作在新文件中没有对应位置。含有这些工作的副本在回收站里。`,
  ja: `ファイルが差し替えられており、${formatCount(rows)} 行の作業は新しいファイルに引き継げません。その作業を含むコピーはゴミ箱にあります。`,
});

function describeRestored({ added, merged, unchanged, disputed, lost, reviews, renamed = 0 }: Restored): Message {
  const [a, m, u, d] = [added, merged, unchanged, disputed].map(formatCount);
  const sentences: (Message | 0)[] = [
    {
      en: `${plural(added, 'episode')} added, ${m} merged, ${u} with nothing new. `,
      zh: `新增 ${a} 集，合并 ${m} 集，${u} 集没有新内容。`,
      ja: `追加 ${a} 話、統合 ${m} 話、変更なし ${u} 話。`,
    },
    disputed && {
      en: `People disagree on ${plural(disputed, 'row')}, marked as doubtful. `,
      zh: `${d} 行存在分歧，已标为存疑。`,
      ja: `${d} 行で判断が分かれ、要確認になっています。`,
    },
    renamed && {
      en: `${plural(renamed, 'episode')} had a name that was taken, and got a number after it. `,
      zh: `${formatCount(renamed)} 集的名称已被占用，已在名称后加上编号。`,
      ja: `${formatCount(renamed)} 話は名前が重複するため、番号を付けました。`,
    },
    lost && lostToReplacement(lost),
    reviews && { en: 'Review rounds were brought up to date.', zh: '评审轮次已更新。', ja: 'レビューも更新しました。' },
  ];
  const joined = (locale: keyof Message): string =>
    sentences
      .map((message) => (message ? message[locale] : ''))
      .join('')
      .trim();
  return { en: joined('en'), zh: joined('zh'), ja: joined('ja') };
}
