import { proxy } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import { create } from 'zustand';
import { MOST_HITS, type Hit } from '../../../corpus/search';
import type { Pair } from '../../../model/pair';
import type { SearchRequest } from '../../../services/corpus/search';
import { warmUp } from '../../../workers/client';
import { useBulkChanges } from '../bulk/state/bulk';
import { callWorker, useJob, type Job, type JobControl } from '../../kit/jobs';
import type { Listing } from '../../listings/state/listings';

export interface Found {
  readonly query: string;
  readonly hits: readonly Hit[];
  readonly count: number;
  readonly isComplete: boolean;
}

const MOST_WORKERS = 4;
/** Fewer are not worth a worker's start. */
const EPISODES_A_WORKER = 200;

/** Each worker reads a shard of the library. `show` gets everything found so far, in library order. */
async function searchLibrary(
  { ids, ...request }: SearchRequest,
  show: (found: Found) => void,
  { signal, onProgress }: Required<JobControl>,
): Promise<void> {
  const workers = Math.min(MOST_WORKERS, navigator.hardwareConcurrency, Math.ceil(ids.length / EPISODES_A_WORKER));
  const size = Math.ceil(ids.length / workers);
  const shards = Array.from({ length: workers }, () => ({ hits: [] as Hit[], count: 0, done: 0 }));
  const total = (of: 'count' | 'done'): number => shards.reduce((sum, shard) => sum + shard[of], 0);
  function tell(isComplete: boolean): void {
    const hits = shards.flatMap((shard) => shard.hits).slice(0, MOST_HITS);
    if (!signal.aborted) show({ query: request.query, hits, count: total('count'), isComplete });
  }
  await Promise.all(
    shards.map((shard, at) => {
      function take(hits: Hit[], count: number, done: number): void {
        const isNews = count > shard.count;
        Object.assign(shard, { hits: shard.hits.concat(hits), count, done });
        onProgress(total('done'), ids.length);
        if (isNews) tell(false);
      }
      return callWorker(
        'search',
        (api) => api.searchPairs({ ...request, ids: ids.slice(at * size, (at + 1) * size) }, proxy(take)),
        { signal, despiteUnsaved: true },
      );
    }),
  );
  tell(true);
}

const useRepeats = create(() => 0);

export const searchAgain = (): void => useRepeats.setState((count) => count + 1, true);

export const prepareSearch = (): void => warmUp('search');

/** The hits for `query`, which come in as the library is read. */
export function useSearch(
  languages: Pair<string>,
  listings: readonly Listing[],
  query: string,
): { job: Job; found?: Found } {
  const job = useJob();
  const [found, setFound] = useState<Found>();
  function search(): void {
    if (!query) return job.cancel();
    void job.run((control) =>
      searchLibrary({ languages, ids: listings.map(({ id }) => id), query }, setFound, control),
    );
  }
  const onQuery = useEffectEvent(search);
  const [changes, repeats] = [useBulkChanges(), useRepeats()];
  useEffect(() => onQuery(), [query, changes, repeats]);
  useEffect(() => {
    if (!job.running) prepareSearch();
  }, [job.running]);
  return { job, found: found?.query === query ? found : undefined };
}
