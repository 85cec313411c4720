import type { Remote } from 'comlink';
import type { OnProgress } from '../../../base/progress';
import type { ReviewWorker } from '../../../workers/review.worker';
import { runJob, type JobControl } from '../../kit/jobs';
import { whenSaved } from '../../saving/state/queue';

export type { Applied } from '../../../services/review/rulings';

export type ReviewCall<Result> = (api: Remote<ReviewWorker>, onProgress: OnProgress) => Promise<Result>;

/** Waits for saving first, so that the job sees every answer and edit made so far. */
export async function reviewJob<Result>(call: ReviewCall<Result>, control?: JobControl): Promise<Result> {
  await whenSaved();
  const worker = new Worker(new URL('../../../workers/review.worker.ts', import.meta.url), { type: 'module' });
  return runJob(worker, call, control);
}
