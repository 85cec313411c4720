// How far this tab has come in a queue. The tab keeps it, so it outlasts a reload, and two tabs go their own ways.
import { create } from 'zustand';
import { latestEntry } from '../../../../services/journal/records';
import { migrateQueueSteps } from '../../../../migrations/library/queue-steps';
import { queueScope, type Queue, type QueueItem } from '../../../../services/queue/store';
import { library } from '../../../../storage/library';
import { useLibrary } from '../../../../storage/live';

export interface Progress {
  /** The item on show. Past the last, the queue has ended. */
  readonly at: number;
  /** Names this tab's steps in the journal. */
  readonly tab: string;
  /** The items that were settled here. Their episodes need not be read again. */
  readonly answered: readonly number[];
  /** Repeats that could not take their doubt's answer, and are asked at the end. */
  readonly added: readonly QueueItem[];
}

export interface QueueState extends Progress {
  readonly key?: string;
  /** Null if this browser has no such queue. */
  readonly queue?: Queue | null;
  /** At the end: whether an item still waits for an answer. */
  readonly hasSkipped?: boolean;
}

const START: Progress = { at: 0, tab: crypto.randomUUID(), answered: [], added: [] };

export const useQueue = create<QueueState>(() => START);

export const countItems = ({ queue, added }: QueueState): number => (queue?.items.length ?? 0) + added.length;

export const itemAt = ({ queue, added }: QueueState, at: number): QueueItem | undefined =>
  queue?.items[at] ?? added[at - (queue?.items.length ?? 0)];

export function useCanUndo(): boolean {
  const scope = useQueue(({ key = '', tab }) => queueScope(key, tab));
  return useLibrary(() => latestEntry(library, scope, 'undo'), [scope]) !== undefined;
}

const storageKey = (key: string): string => `awase.queue.${key}`;

export async function readProgress(key: string, queue: Queue | null): Promise<Progress> {
  const { done, undone, ...stored } = JSON.parse(sessionStorage.getItem(storageKey(key)) ?? '{}');
  const progress: Progress = { ...START, ...stored };
  if (queue && done) {
    const ids = [...queue.items, ...progress.added].map(({ id }) => id);
    await migrateQueueSteps(library, { key, tab: progress.tab, ids }, { done, undone });
  }
  return progress;
}

useQueue.subscribe(({ key, queue: _, hasSkipped: __, ...progress }) => {
  if (key) sessionStorage.setItem(storageKey(key), JSON.stringify(progress));
});
