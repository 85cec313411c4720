import { backupName, type BackupItem } from '../../../formats/backup/layout';
import { readFiles } from '../../../storage/episodes';
import { PERSON } from '../../../storage/settings';
import { unsavedEpisodes } from '../../editor/session/autosave';
import type { JobControl } from '../../kit/jobs';
import { useAnnotator } from './annotator';
import { runBackupJob } from './job';
import { asFullBackup } from './last';

/** The given episodes, to hand to someone, or everything. */
export async function makeBackup(
  subject: string,
  ids: readonly string[] | undefined,
  control: JobControl,
): Promise<File> {
  const make = (): Promise<Blob> => runBackupJob((api, onProgress) => api.backUp(ids, onProgress), control);
  return new File([await (ids ? make() : asFullBackup(make))], backupName(subject));
}

/** What the screen holds and the database does not. It must not depend on the database, which may be the fault. */
export async function backupOfUnsaved(): Promise<File> {
  const { writeBackup } = await import('../../../formats/backup/write');
  const { id, name } = useAnnotator.getState();
  const items: BackupItem[] = [{ is: 'settings', settings: [{ key: PERSON + id, value: name, at: 0 }] }];
  for (const episode of unsavedEpisodes()) {
    const files = await readFiles(episode.sources.map(({ hash }) => hash)).catch(() => []);
    items.push({ is: 'episode', episode, files });
  }
  const chunks: BlobPart[] = [];
  for await (const chunk of writeBackup(items)) chunks.push(chunk);
  return new File(chunks, backupName('Awase unsaved'));
}
