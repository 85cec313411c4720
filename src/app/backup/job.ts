import type { Remote } from 'comlink';
import type { Report } from '../../model/progress';
import type { BackupWorker } from '../../workers/backup.worker';
import { runJob, type JobControl } from '../jobs';

export const runBackupJob = <Result>(
  call: (api: Remote<BackupWorker>, report: Report) => Promise<Result>,
  control?: JobControl,
): Promise<Result> =>
  runJob(new Worker(new URL('../../workers/backup.worker.ts', import.meta.url), { type: 'module' }), call, control);
