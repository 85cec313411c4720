import { downloadFile } from '../kit/download';
import { useJob, type Job } from '../kit/jobs';
import { makeBackup } from './state/make';

/** A job that downloads some episodes or, without `ids`, everything; it says whether it did. */
export function useBackupJob(): Job & { download: (subject?: string, ids?: readonly string[]) => Promise<boolean> } {
  const job = useJob();
  async function download(subject = 'Awase', ids?: readonly string[]): Promise<boolean> {
    const file = await job.run((control) => makeBackup(subject, ids, control));
    if (file) downloadFile(file);
    return file !== undefined;
  }
  return { ...job, download };
}
