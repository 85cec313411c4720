// A queue is a list of places in the library. It waits in the cache, so a reload finds it as it was.
import type { Message } from '../../base/message';
import { findBookmarked, type Bookmark } from '../../model/bookmark';
import type { Episode } from '../../model/episode';
import { isChecked, isDoubtful, isDropped, REMAINDER, type Row } from '../../model/row';
import { withJournal } from '../journal/records';
import type { Library } from '../library';
import { readCache, writeCache } from '../library/cache';

export interface QueueItem extends Bookmark {
  /** The same doubt in other episodes, which take its answer. */
  readonly repeats?: readonly Bookmark[];
}

export interface Queue {
  readonly title: Message;
  /** A doubt is settled once it is not doubtful, and a pair once a person has checked or dropped it. */
  readonly of: 'doubts' | 'pairs';
  readonly items: readonly QueueItem[];
}

const QUEUE = 'queue/';
/** For Back, and for other tabs. */
const KEPT = 5;

/** Each tab that goes through a queue undoes its own steps. */
export const queueScope = (key: string, tab = ''): string => `${QUEUE}${key}/${tab}`;

export const readQueue = (library: Library, key: string): Promise<Queue | undefined> => readCache(library, QUEUE + key);

/** Gives its key. */
export async function addQueue(library: Library, queue: Queue): Promise<string> {
  const stored = await library.cache.keys(QUEUE);
  const keyIn = (path: string): number => Number(path.split('/')[1]);
  const keys = [...new Set(stored.map(keyIn))].sort((a, b) => b - a);
  const key = String(Math.max(Date.now(), (keys[0] ?? 0) + 1));
  await writeCache(library, QUEUE + key, queue);
  for (const path of stored) if (keys.indexOf(keyIn(path)) >= KEPT - 1) await writeCache(library, path, undefined);
  await withJournal(library, async (journal) => {
    for (const old of keys.slice(KEPT - 1)) await journal.forgetScopes(queueScope(String(old)));
  });
  return key;
}

const isRemainder = (row?: Row): boolean =>
  row?.state.is === 'suggested' && row.state.reason === REMAINDER.reason && isDoubtful(row);

/** The item's rows that wait for an answer or, once those have one, what mending it has left behind beside them. */
export function waitingRows({ of }: Pick<Queue, 'of'>, episode: Episode, item: Bookmark): number[] {
  const { rows } = episode;
  const own = findBookmarked(episode, item);
  const isWaiting = of === 'doubts' ? isDoubtful : (row: Row) => !isChecked(row) && !isDropped(row);
  const waiting = own.filter((index) => isWaiting(rows[index]));
  if (waiting.length) return waiting;
  return own.flatMap((index) => [index - 1, index + 1]).filter((index) => isRemainder(rows[index]));
}
