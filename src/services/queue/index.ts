import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { assessSentences, type Checking } from '../../corpus/forecast';
import { bookmarkRows, type Bookmark } from '../../model/bookmark';
import { locatePairs, type ListedPair } from '../bulk/locate';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';
import { listDoubts } from './doubts';
import { addQueue, waitingRows } from './store';

/** Some episodes' doubts, the least sure of their exported pairs, or pairs that a screen has listed. */
export type QueueSource =
  { readonly ids: readonly string[]; readonly leastSure?: Checking } | { readonly pairs: readonly ListedPair[] };

/** An episode at a time. A pair that has been reworded since, as a frozen one may have been, is found by its row. */
async function listUnchecked(library: Library, pairs: readonly ListedPair[], onProgress?: OnProgress) {
  const items: Bookmark[] = [];
  await locatePairs(
    library,
    pairs,
    (episode, located) => {
      for (const { pair, rows = [pair.row] } of located.toSorted((a, b) => a.pair.row - b.pair.row)) {
        const item = rows[0] in episode.rows && bookmarkRows(episode, rows);
        if (item && waitingRows({ of: 'pairs' }, episode, item).length) items.push(item);
      }
    },
    onProgress,
  );
  return items;
}

async function listLeastSure(library: Library, ids: readonly string[], wanted: Checking, onProgress?: OnProgress) {
  const found: { item: Bookmark; risk: number }[] = [];
  let done = 0;
  for await (const episode of readEpisodes(library, ids)) {
    for (const { rows, risk } of assessSentences(episode).exported)
      if (Math.fround(risk) >= wanted.leastRisk) found.push({ item: bookmarkRows(episode, rows), risk });
    onProgress?.(++done, ids.length);
  }
  found.sort((a, b) => b.risk - a.risk);
  return found.slice(0, wanted.pairs).map(({ item }) => item);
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
  const { ids, leastSure } = source;
  if (leastSure)
    return addQueue(library, { title, of: 'pairs', items: await listLeastSure(library, ids, leastSure, onProgress) });
  return addQueue(library, { title, of: 'doubts', items: await listDoubts(library, ids, onProgress) });
}
