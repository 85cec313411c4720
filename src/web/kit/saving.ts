// Every write of a person's work waits in one queue. A write that fails is tried again and holds up the rest, so
// nothing is skipped, and "Saved" means that the queue is empty.
import { create, createStore } from 'zustand';
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { askBeforeLeaving } from './leaving';
import { until } from './until';

export interface Saving {
  readonly status: 'saved' | 'saving' | 'failed';
  readonly cause?: Message;
}

const RETRY_AFTER = 2000;

export const useSaving = create<Saving>(() => ({ status: 'saved' }));

const queue: (() => Promise<unknown>)[] = [];
let retry = (): void => {};

/** How many changes this tab has been asked to save. */
export const changesMade = createStore(() => 0);

/** `write` must be safe to call again after it has failed. Only work counts towards the reminder to back up. */
export function save(write: () => Promise<unknown>, { isWork = true } = {}): void {
  if (isWork) changesMade.setState((count) => count + 1, true);
  if (queue.push(write) === 1) void drain();
}

async function drain(): Promise<void> {
  const stopAsking = askBeforeLeaving();
  useSaving.setState({ status: 'saving' }, true);
  while (queue.length) {
    try {
      await queue[0]();
      queue.shift();
    } catch (error) {
      useSaving.setState({ status: 'failed', cause: causeOf(error) }, true);
      await new Promise<void>((resolve) => setTimeout((retry = resolve), RETRY_AFTER));
    }
  }
  stopAsking();
  useSaving.setState({ status: 'saved' }, true);
}

export const retryNow = (): void => retry();

export const whenSaved = (): Promise<void> => until(useSaving, ({ status }) => status === 'saved');

/** Resolves once saving has succeeded or failed: if it failed, with the cause. */
export async function whenSettled(): Promise<Message | undefined> {
  await until(useSaving, ({ status }) => status !== 'saving');
  return useSaving.getState().cause;
}
