// How many pairs each episode exports by default. corpus/counts.ts counts them.
import type { Library, Listing } from '.';
import { readCache, writeCache } from './cache';

export type PairCounts = ReadonlyMap<string, { readonly revision: number; readonly pairs: number }>;

/** A change to the joint model, or to what an export takes, takes a new number. */
const KEY = 'pairs/1';

export const readPairCounts = async (library: Library): Promise<PairCounts> =>
  (await readCache<PairCounts>(library, KEY)) ?? new Map();

export const writePairCounts = (library: Library, counts: PairCounts): Promise<void> =>
  writeCache(library, KEY, counts);

export const isUncounted = ({ id, revision, damaged }: Listing, counts: PairCounts): boolean =>
  !damaged && counts.get(id)?.revision !== revision;

/** Undefined until all of them are counted. */
export function totalPairs(listings: readonly Listing[], counts: PairCounts): number | undefined {
  if (listings.some((listing) => isUncounted(listing, counts))) return undefined;
  return listings.reduce((sum, { id, damaged }) => sum + (damaged ? 0 : counts.get(id)!.pairs), 0);
}
