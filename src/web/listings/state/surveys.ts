import { useEffect, useState } from 'react';
import { create, type StoreApi } from 'zustand';
import type { Pair } from '../../../model/pair';
import { createJob, type Job, type JobControl } from '../../kit/jobs';

/** Long enough to type a number. */
const SETTLE = 200;

export interface Survey<Result> {
  /** The last one of these languages, which may be out of date. */
  readonly result?: Result;
  readonly isCurrent: boolean;
  /** Only a bar should follow it, so that progress does not draw the whole screen again. */
  readonly job: StoreApi<Job>;
  /** Set if the survey was cancelled, or has failed. */
  readonly resume?: () => void;
  /** Takes a result that other work has found. */
  readonly adopt: (result: Result) => void;
}

/**
 * A hook for a pass over the library, which is kept up to date while it `isWanted`. `basis` changes with whatever else
 * the result depends on. The result outlives its screen, so that a look at a row in the editor costs no second pass.
 */
export function createSurvey<Request extends { readonly languages: Pair<string> }, Result>(
  work: (request: Request, control: JobControl) => Promise<Result>,
): (request: Request, basis: string, isWanted: boolean) => Survey<Result> {
  const useLast = create<{ key?: string; languages?: string; result?: Result }>(() => ({}));
  const job = createJob();
  const { run, cancel } = job.getState();

  return function useSurvey(request, basis, isWanted) {
    const last = useLast();
    const [stoppedAt, stopAt] = useState<string>();
    const [key, languages] = [JSON.stringify([request, basis]), String(request.languages)];
    const isCurrent = last.key === key;
    const isIdle = isCurrent || !isWanted;
    const isDue = !isIdle && stoppedAt !== key;

    useEffect(() => {
      if (!isDue) return;
      let isLatest = true;
      async function survey(): Promise<void> {
        const result = await run((control) => work(JSON.parse(key)[0], control));
        if (result) useLast.setState({ key, languages, result });
        else if (isLatest) stopAt(key);
      }
      const timer = setTimeout(survey, useLast.getState().result ? SETTLE : 0);
      return () => {
        isLatest = false;
        clearTimeout(timer);
      };
    }, [key, languages, isDue]);
    // Apart, so that the cause of a failure stays shown until something changes.
    useEffect(() => cancel, [key, isIdle]);

    return {
      result: last.languages === languages ? last.result : undefined,
      isCurrent,
      job,
      resume: isIdle || isDue ? undefined : () => stopAt(undefined),
      adopt: (result) => useLast.setState({ key, languages, result }),
    };
  };
}
