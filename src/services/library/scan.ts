import type { Library } from '.';
import type { OnProgress } from '../../base/progress';
import { VERSION } from '../../base/version';
import type { Episode } from '../../model/episode';
import { readCache, writeCache } from './cache';
import { readEpisodes } from './episodes';

interface Scan<Found> {
  readonly version: string;
  readonly byId: Map<string, { readonly revision: number; readonly found: Found }>;
}

/**
 * What `find` finds in each of these episodes, by id, in their order. It is cached under `key`, so an episode is read
 * once for each change. Damaged and deleted episodes are left out.
 */
export async function scanEpisodes<Found>(
  library: Library,
  key: string,
  ids: readonly string[],
  find: (episode: Episode) => Found,
  onProgress?: OnProgress,
): Promise<Map<string, Found>> {
  const listings = (await library.listings.values()).filter(({ damaged }) => !damaged);
  const revisions = new Map(listings.map(({ id, revision }) => [id, revision]));
  const cached = await readCache<Scan<Found>>(library, key);
  const known = cached?.version === VERSION ? [...cached.byId] : [];
  const byId = new Map(known.filter(([id, { revision }]) => revisions.get(id) === revision));

  const waiting = ids.filter((id) => revisions.has(id) && !byId.has(id));
  let done = 0;
  for await (const episode of readEpisodes(library, waiting)) {
    byId.set(episode.id, { revision: revisions.get(episode.id)!, found: find(episode) });
    onProgress?.(++done, waiting.length);
  }
  if (waiting.length) await writeCache(library, key, { version: VERSION, byId } satisfies Scan<Found>);
  return new Map(ids.flatMap((id) => (byId.has(id) ? [[id, byId.get(id)!.found]] : [])));
}
