// Apart from the other corpus jobs, so that it starts at once.
import { hitsIn, patternOf, type Hit } from '../corpus/search';
import type { Pair } from '../model/pair';
import type { Report } from '../model/progress';
import { batchesOf } from './corpus/library';
import { expose, throttled } from './expose';

/** Further hits are counted, and not listed. */
const MOST_LISTED = 10_000;

const api = {
  /** `show` gets the hits as they come, with the count so far. */
  async search(
    { languages, ids, query }: { languages: Pair<string>; ids: readonly string[]; query: string },
    show: (hits: Hit[], count: number, isComplete: boolean) => unknown,
    report: Report,
  ): Promise<void> {
    const pattern = patternOf(query);
    const waiting: Hit[] = [];
    let count = 0;
    const tell = throttled(() => show(waiting.splice(0), count, false));
    for await (const batch of batchesOf(ids, languages, { doubtful: true }, throttled(report))) {
      for (const hit of hitsIn(batch, pattern)) if (++count <= MOST_LISTED) waiting.push(hit);
      if (count) tell(0, 1);
    }
    await show(waiting, count, true);
  },
};

export type SearchWorker = typeof api;

expose(api);
