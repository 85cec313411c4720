// How far this tab has come in a queue. The tab keeps it, so it outlasts a reload, and two tabs go their own ways.
import { create } from 'zustand';
import type { Queue, QueueItem } from '../../../../services/queue/store';

/** A step of an episode's history that was taken in the queue. */
export interface Footprint {
  /** The item that was on show. */
  readonly at: number;
  /** The length of that history after the step. */
  readonly depth: number;
}

export interface Progress {
  /** The item on show. Past the last, the queue has ended. */
  readonly at: number;
  readonly done: readonly Footprint[];
  readonly undone: readonly Footprint[];
  /** The items that were settled here. Their episodes need not be read again. */
  readonly answered: readonly number[];
  /** Repeats that could not take their doubt's answer, and are asked at the end. */
  readonly added: readonly QueueItem[];
}

export interface QueueState extends Progress {
  readonly key?: string;
  /** Null if this browser has no such queue. */
  readonly queue?: Queue | null;
}

const START: Progress = { at: 0, done: [], undone: [], answered: [], added: [] };

export const useQueue = create<QueueState>(() => START);

export const countItems = ({ queue, added }: QueueState): number => (queue?.items.length ?? 0) + added.length;

export const itemAt = ({ queue, added }: QueueState, at: number): QueueItem | undefined =>
  queue?.items[at] ?? added[at - (queue?.items.length ?? 0)];

const storageKey = (key: string): string => `awase.queue.${key}`;

export const readProgress = (key: string): Progress =>
  JSON.parse(sessionStorage.getItem(storageKey(key)) ?? 'null') ?? START;

useQueue.subscribe(({ key, queue: _, ...progress }) => {
  if (key) sessionStorage.setItem(storageKey(key), JSON.stringify(progress));
});
