import type { Remote } from 'comlink';
import type { Report } from '../../model/progress';
import type { ReviewWorker } from '../../workers/review.worker';
import { runJob, type JobControl } from '../jobs';
import { whenSaved } from '../saving';

export type { Applied } from '../../workers/review/rulings';

export type ReviewCall<Result> = (api: Remote<ReviewWorker>, report: Report) => Promise<Result>;

/** Waits for saving first, so that the job sees every answer and edit made so far. */
export async function reviewJob<Result>(call: ReviewCall<Result>, control?: JobControl): Promise<Result> {
  await whenSaved();
  const worker = new Worker(new URL('../../workers/review.worker.ts', import.meta.url), { type: 'module' });
  return runJob(worker, call, control);
}
