// A long job has a worker to itself. Cancelling ends the worker, which also rolls back its open transaction.
import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { create, createStore, useStore, type StoreApi } from 'zustand';
import { causeOf, Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { connect, type Workers } from '../../workers/client';
import { transferable } from '../../workers/transfer';
import { whenSettled } from './saving';
import { askBeforeLeaving } from './leaving';
import { messages } from './messages';
import { notify } from './notices';
import { until } from './until';

export interface JobControl {
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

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
  const work = () => Promise.race([worker.call((api) => call(api, transferable(onProgress))), cancelled]);
  return Promise.race([afterSaving(work, despiteUnsaved), cancelled]).finally(worker.close);
}

/** For work on a worker that is kept: it waits for saving as `callWorker` does, and a new release waits for it. */
export async function afterSaving<Result>(work: () => Promise<Result>, despiteUnsaved = false): Promise<Result> {
  runningJobs.setState((count) => count + 1, true);
  try {
    const failure = await whenSettled();
    if (failure && !despiteUnsaved) throw new Problem(messages.unsaved(failure));
    return await work();
  } finally {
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
  /** Tells the job that a screen is showing it. Returns how to stop. */
  readonly watch: () => () => void;
}

export interface BackgroundJob {
  readonly store: StoreApi<Job>;
  readonly label: Message;
}

/** The labelled jobs that are running with no screen to show them. */
export const useBackgroundJobs = create<readonly BackgroundJob[]>(() => []);

/**
 * A job that may outlive the screen that started it. Give a `label` to one that the user asked for and waits on: away
 * from its screen, its progress and any failure then show among the notices, and closing the page asks first.
 */
export function createJob(label?: Message): StoreApi<Job> {
  let current: AbortController | undefined;
  let watchers = 0;

  function showIfUnwatched(): void {
    if (!label) return;
    const others = useBackgroundJobs.getState().filter((job) => job.store !== store);
    useBackgroundJobs.setState(store.getState().running && !watchers ? [...others, { store, label }] : others, true);
  }

  function end(failure?: Message): void {
    current?.abort();
    store.setState({ running: false, progress: undefined, failure });
    showIfUnwatched();
    if (failure && label && !watchers) notify(messages.jobFailed(label, failure), { tone: 'error' });
  }

  const store: StoreApi<Job> = createStore<Job>((set) => ({
    running: false,
    cancel: () => end(),
    watch() {
      watchers += 1;
      showIfUnwatched();
      return () => {
        watchers -= 1;
        showIfUnwatched();
      };
    },
    async run(task) {
      current?.abort();
      const { signal } = (current = new AbortController());
      const onProgress: OnProgress = (done, total) => void (signal.aborted || set({ progress: done / (total || 1) }));
      if (label) signal.addEventListener('abort', askBeforeLeaving());
      set({ running: true, progress: undefined, failure: undefined });
      showIfUnwatched();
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
  }));
  return store;
}

/** A component's job. It is cancelled when the component goes, unless it has a `label`: see `createJob`. */
export function useJob(label?: Message): Job {
  const [store] = useState(() => createJob(label));
  const outlives = label !== undefined;
  useEffect(() => (outlives ? undefined : store.getState().cancel), [store, outlives]);
  return useStore(store);
}
