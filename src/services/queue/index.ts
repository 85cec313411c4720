import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { bookmarkRows, type Bookmark } from '../../model/bookmark';
import { locatePairs, type ListedPair } from '../bulk/locate';
import type { Library } from '../library';
import { listDoubts } from './doubts';
import { addQueue, waitingRows } from './store';

/** Some episodes' doubts, or pairs that a screen has listed. */
export type QueueSource = { readonly ids: readonly string[] } | { readonly pairs: readonly ListedPair[] };

/** An episode at a time. A frozen pair may have been reworded since, and is still asked. */
export async function listUnchecked(
  library: Library,
  pairs: readonly ListedPair[],
  onProgress?: OnProgress,
): Promise<Bookmark[]> {
  const items: Bookmark[] = [];
  await locatePairs(
    library,
    pairs,
    (episode, located) => {
      for (const { rows } of located.toSorted((a, b) => a.rows[0] - b.rows[0])) {
        const item = bookmarkRows(episode, rows);
        if (waitingRows({ of: 'pairs' }, episode, item).length) items.push(item);
      }
    },
    onProgress,
  );
  return items;
}

/** Gives the new queue's key. */
export async function createQueue(
  library: Library,
  title: Message,
  source: QueueSource,
  onProgress?: OnProgress,
): Promise<string> {
  if ('pairs' in source)
    return addQueue(library, { title, of: 'pairs', items: await listUnchecked(library, source.pairs, onProgress) });
  return addQueue(library, { title, of: 'doubts', items: await listDoubts(library, source.ids, onProgress) });
}
