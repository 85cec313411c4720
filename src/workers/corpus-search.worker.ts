// Apart from the other corpus jobs, so that it starts at once.
import type { Example } from '../corpus/build/census';
import { patternOf } from '../corpus/search';
import { titleOf } from '../formats/training/lines';
import type { Pair } from '../model/pair';
import type { Report } from '../model/progress';
import { libraryBatches } from './corpus/library';
import { expose, throttled } from './expose';

/** Further hits are counted, and not listed. */
const MOST_LISTED = 5000;

const api = {
  /** `found` gets the hits as they come, with the count so far. */
  async search(
    languages: Pair<string>,
    query: string,
    found: (hits: Example[], count: number) => unknown,
    report: Report,
  ): Promise<void> {
    const pattern = patternOf(query);
    const waiting: Example[] = [];
    let count = 0;
    const tell = throttled(() => found(waiting.splice(0), count));
    for await (const batch of libraryBatches(languages, { doubtful: true }, throttled(report))) {
      const before = count;
      for (const { texts, row } of batch.pairs) {
        if (!pattern.test(texts[0]) && !pattern.test(texts[1])) continue;
        if (++count <= MOST_LISTED) waiting.push({ id: batch.id, episode: titleOf(batch), row, texts });
      }
      if (count > before || waiting.length) tell(0, 1);
    }
    await found(waiting, count);
  },
};

export type SearchWorker = typeof api;

expose(api);
