import { backupName, type BackupItem } from '../../../formats/backup/layout';
import { readFiles } from '../../../services/library/episodes';
import { PERSON } from '../../../services/library/settings';
import { library } from '../../../storage/library';
import { unsavedEpisodes } from '../../editor/session/autosave';
import { callWorker, type JobControl } from '../../kit/jobs';
import { useAnnotator } from './annotator';
import { asFullBackup } from './last';

/** The given episodes, to hand to someone, or everything. */
export async function makeBackup(
  subject: string,
  ids: readonly string[] | undefined,
  control: JobControl,
): Promise<File> {
  const make = (): Promise<Blob> =>
    callWorker('backup', (api, onProgress) => api.backUp(ids, onProgress), { ...control, despiteUnsaved: true });
  return new File([await (ids ? make() : asFullBackup(make))], backupName(subject));
}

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
  for await (const chunk of writeBackup(items)) chunks.push(chunk);
  return new File(chunks, backupName('Awase unsaved'));
}
