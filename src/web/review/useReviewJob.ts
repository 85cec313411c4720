import { useCallback, useEffect, useState } from 'react';
import { callWorker, useJob, type Job, type WorkerCall } from '../kit/jobs';

export type ReviewCall<Result> = WorkerCall<'review', Result>;

export interface ReviewJob extends Job {
  readonly call: <Result>(call: ReviewCall<Result>) => Promise<Result | undefined>;
}

export function useReviewJob(): ReviewJob {
  const job = useJob();
  const { run } = job;
  const call = useCallback<ReviewJob['call']>((work) => run((control) => callWorker('review', work, control)), [run]);
  return { ...job, call };
}

/** Runs `work` on mounting and whenever it changes. The last result stays on show until the next has come. */
export function useReviewResult<Result>(work: ReviewCall<Result>): [Result | undefined, Job, again: () => void] {
  const job = useReviewJob();
  const [result, setResult] = useState<Result>();
  const { call } = job;
  const again = useCallback(() => void call(work).then((next) => next && setResult(next)), [call, work]);
  useEffect(again, [again]);
  return [result, job, again];
}
