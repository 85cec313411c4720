import type { Remote } from 'comlink';
import type { OnProgress } from '../../../base/progress';
import type { ImportWorker } from '../../../workers/import.worker';
import { runJob, type JobControl } from '../../kit/jobs';

const start = (): Worker =>
  new Worker(new URL('../../../workers/import.worker.ts', import.meta.url), { type: 'module' });

let spare: Worker | undefined;

/** The readers' tables take longer to load than an episode takes to import, so a worker loads them ahead of need. */
export function warmUp(): void {
  spare ??= start();
  spare.onerror = () => (spare = undefined);
}

export function inWorker<Result>(
  call: (api: Remote<ImportWorker>, onProgress: OnProgress) => Promise<Result>,
  control?: JobControl,
): Promise<Result> {
  const worker = spare ?? start();
  spare = undefined;
  return runJob(worker, call, control);
}
