import type { Remote } from 'comlink';
import type { OnProgress } from '../../../base/progress';
import type { BackupWorker } from '../../../workers/backup.worker';
import { runJob, type JobControl } from '../../kit/jobs';

export const runBackupJob = <Result>(
  call: (api: Remote<BackupWorker>, onProgress: OnProgress) => Promise<Result>,
  control?: JobControl,
): Promise<Result> =>
  runJob(new Worker(new URL('../../../workers/backup.worker.ts', import.meta.url), { type: 'module' }), call, control);
