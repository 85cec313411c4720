import { readChunks } from '../../../base/streams';
import { backupName, type BackupItem } from '../../../formats/backup/layout';
import { listUnfinishedRestores } from '../../../services/backup/unfinished';
import { readFiles } from '../../../services/library/episodes';
import { PERSON } from '../../../services/library/settings';
import { library } from '../../../storage/library';
import { unsavedEpisodes } from '../../session/autosave';
import { downloadFile } from '../../kit/download';
import { callWorker, createJob, type JobControl } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { useSaving } from '../../kit/saving';
import { messages } from '../messages';
import { useAnnotator } from '../../people/state/annotator';
import { makeFullBackup } from './last';

/** Works while saving fails too, with the edits that wait to be saved. */
export async function packBackup(
  subject: string,
  ids: readonly string[] | undefined,
  control: JobControl,
  to?: string,
): Promise<File> {
  const content = await callWorker('backup', (api, onProgress) => api.backUp(ids, unsavedEpisodes(), onProgress, to), {
    ...control,
    despiteUnsaved: true,
  });
  return new File([content], backupName(subject));
}

export const backupJob = createJob(messages.packing);

/** A page is not told whether a download arrives, so it counts as a backup only once the user says so. */
export const downloadBackup = (): Promise<void> =>
  backupJob.getState().run(async (control) => {
    const { result: file, record } = await makeFullBackup(() => packBackup('Awase', undefined, control));
    downloadFile(file);
    if (useSaving.getState().status === 'failed') notify(messages.partBackup, { tone: 'warning' });
    else if ((await listUnfinishedRestores(library)).length) notify(messages.backupOfPart, { tone: 'error' });
    else
      notify(messages.checkDownload(file.name), { tone: 'warning', action: { label: messages.arrived, run: record } });
  });

/** What the screen holds and the database does not. It must not depend on the database, which may be the fault. */
export async function backupOfUnsaved(): Promise<File> {
  const { writeBackup } = await import('../../../formats/backup/write');
  const { id, name } = useAnnotator.getState();
  const items: BackupItem[] = [{ is: 'settings', settings: [{ key: PERSON + id, value: name, at: 0 }] }];
  for (const episode of unsavedEpisodes()) {
    const files = await readFiles(
      library,
      episode.sources.map(({ hash }) => hash),
    ).catch(() => []);
    items.push({ is: 'episode', episode, files });
  }
  const chunks: BlobPart[] = [];
  for await (const chunk of readChunks(writeBackup(items))) chunks.push(chunk);
  return new File(chunks, backupName('Awase unsaved'));
}
