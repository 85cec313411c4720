// A long job has a worker to itself. Cancelling ends the worker, which also rolls back its open transaction.
import { proxy, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { causeOf, Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { wrap } from '../../workers/expose';
import { until } from './until';

export interface JobControl {
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

const WORKER_FAILED: Message = {
  en: 'The background job could not run. Reload the page and try again.',
  zh: '后台任务无法运行。请刷新页面后重试。',
  ja: 'バックグラウンド処理を実行できませんでした。ページを再読み込みしてください。',
};

const runningJobs = createStore(() => 0);

export const whenJobsEnd = (): Promise<void> => until(runningJobs, (count) => count === 0);

/** Rejects if the worker fails to load or crashes, when a call to it would otherwise wait for ever. */
export const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, reject) => worker.addEventListener('error', () => reject(new Problem(WORKER_FAILED))));

/** Makes one use of a worker, and ends it. `report` can be handed to the worker as it is. */
export async function runJob<Api, Result>(
  worker: Worker,
  call: (api: Remote<Api>, onProgress: OnProgress) => Promise<Result>,
  { signal, onProgress = () => {} }: JobControl = {},
): Promise<Result> {
  runningJobs.setState((count) => count + 1, true);
  try {
    signal?.throwIfAborted();
    const cancelled = new Promise<never>((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
    return await Promise.race([call(wrap<Api>(worker), proxy(onProgress)), cancelled, failureOf(worker)]);
  } finally {
    worker.terminate();
    runningJobs.setState((count) => count - 1, true);
  }
}

export interface Job {
  readonly running: boolean;
  /** From 0 to 1, once the job has reported. */
  readonly progress?: number;
  readonly failure?: Message;
  /** Cancels the job before it. Resolves to `undefined` when cancelled or failed. */
  readonly run: <Result>(task: (control: Required<JobControl>) => Promise<Result>) => Promise<Result | undefined>;
  readonly cancel: () => void;
}

/** A job that may outlive the screen that started it. */
export const createJob = (): StoreApi<Job> =>
  createStore<Job>((set) => {
    let current: AbortController | undefined;
    const end = (failure?: Message): void => {
      current?.abort();
      set({ running: false, progress: undefined, failure });
    };
    return {
      running: false,
      cancel: () => end(),
      async run(task) {
        current?.abort();
        const { signal } = (current = new AbortController());
        const onProgress: OnProgress = (done, total) => void (signal.aborted || set({ progress: done / (total || 1) }));
        set({ running: true, progress: undefined, failure: undefined });
        try {
          const result = await task({ signal, onProgress });
          if (signal.aborted) return undefined;
          end();
          return result;
        } catch (error) {
          if (!signal.aborted) end(causeOf(error));
          return undefined;
        }
      },
    };
  });

/** A component's job, which is cancelled when the component goes. */
export function useJob(): Job {
  const [store] = useState(createJob);
  useEffect(() => store.getState().cancel, [store]);
  return useStore(store);
}
