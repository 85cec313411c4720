// Every write of a person's work waits in one queue. A write that fails is tried again and holds up the rest, so
// nothing is skipped, and "Saved" means that the queue is empty.
import { create } from 'zustand';
import { causeOf } from '../../../base/errors';
import type { Message } from '../../../base/message';
import { until } from '../../kit/until';

export interface Saving {
  readonly status: 'saved' | 'saving' | 'failed';
  readonly cause?: Message;
}

const RETRY_AFTER = 2000;

export const useSaving = create<Saving>(() => ({ status: 'saved' }));

const queue: (() => Promise<unknown>)[] = [];
let retry = (): void => {};

const askBeforeClosing = (event: Event): void => event.preventDefault();

/** `write` must be safe to call again after it has failed. */
export function save(write: () => Promise<unknown>): void {
  if (queue.push(write) === 1) void drain();
}

async function drain(): Promise<void> {
  addEventListener('beforeunload', askBeforeClosing);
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
  removeEventListener('beforeunload', askBeforeClosing);
  useSaving.setState({ status: 'saved' }, true);
}

export const retryNow = (): void => retry();

export const whenSaved = (): Promise<void> => until(useSaving, ({ status }) => status === 'saved');

/** Resolves once saving has succeeded or failed: if it failed, with the cause. */
export async function whenSettled(): Promise<Message | undefined> {
  await until(useSaving, ({ status }) => status !== 'saving');
  return useSaving.getState().cause;
}
