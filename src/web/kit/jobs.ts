// A long job has a worker to itself. Cancelling ends the worker, which also rolls back its open transaction.
import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { causeOf, Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { connect, type Workers } from '../../workers/client';
import { transferable } from '../../workers/transfer';
import { whenSettled } from '../saving/state/queue';
import { until } from './until';

export interface JobControl {
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

const unsaved = (cause: Message): Message => ({
  en: `This has to wait until your latest changes are saved. ${cause.en}`,
  zh: `需要先保存你最近的修改。${cause.zh}`,
  ja: `最新の変更が保存されるまで実行できません。${cause.ja}`,
});

const runningJobs = createStore(() => 0);

export const whenJobsEnd = (): Promise<void> => until(runningJobs, (count) => count === 0);

/** `onProgress` can be handed to the worker as it is. */
export type WorkerCall<Name extends keyof Workers, Result> = (
  api: Remote<Workers[Name]>,
  onProgress: OnProgress,
) => Promise<Result>;

/**
 * Makes one use of a worker, and ends it. Workers read the database, so the call waits for saving first. If saving
 * fails, so does the call, unless it is of use `despiteUnsaved` work.
 */
export async function callWorker<Name extends keyof Workers, Result>(
  name: Name,
  call: WorkerCall<Name, Result>,
  { signal, onProgress = () => {}, despiteUnsaved }: JobControl & { readonly despiteUnsaved?: boolean } = {},
): Promise<Result> {
  signal?.throwIfAborted();
  const cancelled = new Promise<never>((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
  const worker = connect(name);
  runningJobs.setState((count) => count + 1, true);
  try {
    const failure = await Promise.race([whenSettled(), cancelled]);
    if (failure && !despiteUnsaved) throw new Problem(unsaved(failure));
    return await Promise.race([worker.call((api) => call(api, transferable(onProgress))), cancelled]);
  } finally {
    worker.close();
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
