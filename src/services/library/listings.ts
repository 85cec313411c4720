import * as v from 'valibot';
import type { Library, Listing } from '.';
import { inLibraryOrder } from '../../model/episode';
import { countRows } from '../../model/summary';

const counts = v.record(v.string(), v.number());
const Sound = v.object({
  series: v.string(),
  name: v.string(),
  languages: v.tuple([v.string(), v.string()]),
  sources: v.array(v.object({ hash: v.string(), name: v.string() })),
  hashes: v.array(v.string()),
  rows: counts,
  people: counts,
  days: counts,
  agreement: counts,
});

/** A listing is derived, so a broken one costs nothing: opening its episode writes it anew. */
const standIn = (id: string): Listing => ({
  id,
  series: '?',
  name: id,
  languages: ['und', 'und'],
  sources: [],
  hashes: [],
  rows: countRows([]),
  people: {},
  days: {},
  disputed: 0,
  agreement: { compared: 0, agreed: 0 },
  revision: 0,
  damaged: 1,
});

export const soundListing = (listing: Listing): Listing =>
  v.is(Sound, listing as unknown) ? listing : standIn(listing.id);

/** In library order. */
export async function listEpisodes(library: Library): Promise<Listing[]> {
  return (await library.listings.values()).map(soundListing).sort(inLibraryOrder);
}
