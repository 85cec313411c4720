import { proxy } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Hit } from '../../corpus/search';
import type { Pair } from '../../model/pair';
import type { SearchWorker } from '../../workers/corpus-search.worker';
import { runJob, useJob, type Job } from '../jobs';
import type { Listing } from '../library';

interface Found {
  readonly query: string;
  readonly hits: readonly Hit[];
  readonly count: number;
  readonly isComplete: boolean;
}

/** The hits for `query`, which come in as the library is read. */
export function useSearch(
  languages: Pair<string>,
  listings: readonly Listing[],
  query: string,
): { job: Job; found?: Found; again: () => void } {
  const job = useJob();
  const [found, setFound] = useState<Found>();

  function search(): void {
    if (!query) return job.cancel();
    void job.run((control) => {
      let hits: Hit[] = [];
      const show = (more: Hit[], count: number, isComplete: boolean): void => {
        if (!control.signal.aborted) setFound({ query, hits: (hits = [...hits, ...more]), count, isComplete });
      };
      const request = { languages, ids: listings.map(({ id }) => id), query };
      return runJob<SearchWorker, void>(
        new Worker(new URL('../../workers/corpus-search.worker.ts', import.meta.url), { type: 'module' }),
        (api, report) => api.search(request, proxy(show), report),
        control,
      );
    });
  }
  const onQuery = useEffectEvent(search);
  useEffect(() => onQuery(), [query]);

  return { job, found: found?.query === query ? found : undefined, again: search };
}
