// The number of pairs that an export would hold. A worker counts them when a screen first asks.
import { useCallback, useEffect } from 'react';
import { create } from 'zustand';
import type { Listing } from '../../../services/library';
import { readScan, type Scan } from '../../../services/library/scan';
import { watchLibrary } from '../../../storage/live';
import { callWorker, whenJobsEnd } from '../../kit/jobs';

const useCounts = create<{ counts?: Scan<number> }>(() => ({}));

let isWatching = false;
let isCounting = false;
let isWanted = false;

/** A library that cannot be read or written is reported by the screen that needs it. */
const ignore = (): void => {};

async function count(): Promise<void> {
  isWanted = true;
  if (isCounting) return;
  isCounting = true;
  while (isWanted) {
    // A restore, say, needs the cores more, and would make the count out of date.
    await whenJobsEnd();
    isWanted = false;
    await callWorker('export', (api) => api.countPairs()).catch(ignore);
  }
  isCounting = false;
}

function totalPairs(listings: readonly Listing[], counts: Scan<number>): number | undefined {
  const sound = listings.filter(({ damaged }) => !damaged);
  if (sound.some(({ id, revision }) => counts.get(id)?.revision !== revision)) return undefined;
  return sound.reduce((sum, { id }) => sum + counts.get(id)!.found, 0);
}

/** Undefined until they are counted. */
export type PairCounter = (some: readonly Listing[]) => number | undefined;

/** Gives a counter for any of these listings. */
export function usePairCounter(listings: readonly Listing[]): PairCounter {
  const { counts } = useCounts();
  const isBehind = counts !== undefined && totalPairs(listings, counts) === undefined;
  const latest = listings.reduce((most, { revision }) => Math.max(most, revision), 0);
  useEffect(() => {
    if (!isWatching)
      watchLibrary(
        (library) => readScan<number>(library, 'pairs'),
        (read) => useCounts.setState({ counts: read }),
        ignore,
      );
    isWatching = true;
    if (isBehind) void count();
  }, [isBehind, latest]);
  return useCallback((some) => counts && totalPairs(some, counts), [counts]);
}
