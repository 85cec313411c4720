// What is worked out from episodes is cached, a record for each, and holds until the episode or the release changes.
import type { Library, Listing } from '.';
import type { OnProgress } from '../../base/progress';
import { VERSION } from '../../base/version';
import type { Episode } from '../../model/episode';
import { readEpisodes } from './episodes';

type ScanName = 'pairs' | 'doubts' | `round/${string}` | `scores/${string}`;

interface Scanned<Found> extends Pick<Listing, 'id' | 'revision'> {
  readonly found: Found;
}

/** By episode id. A record of another revision than the episode's is out of date. */
export type Scan<Found> = ReadonlyMap<string, Scanned<Found>>;

/** Records are written, and so shown, after so many episodes. */
const BATCH = 250;

const prefixOf = (name: ScanName): string => `scan/${name}/`;

export async function readScan<Found>(library: Library, name: ScanName): Promise<Scan<Found>> {
  const records = (await library.cache.values(prefixOf(name))) as (Scanned<Found> & { version: string })[];
  return new Map(records.filter(({ version }) => version === VERSION).map((record) => [record.id, record]));
}

export const writeScan = <Found>(library: Library, name: ScanName, records: Scanned<Found>[]): Promise<unknown> =>
  library.transaction(() =>
    Promise.all(
      records.map((record) => library.cache.put(prefixOf(name) + record.id, { ...record, version: VERSION })),
    ),
  );

/** Also clears the scans whose names go on from this one, but for `kept`. */
export async function clearScan(library: Library, name: ScanName, kept?: ScanName): Promise<void> {
  const keys = (await library.cache.keys(prefixOf(name))).filter((key) => !kept || !key.startsWith(prefixOf(kept)));
  await library.transaction(() => Promise.all(keys.map((key) => library.cache.delete(key))));
}

/**
 * Gives what was found in these episodes, or in all, by id and in their order. `find` is given those whose records are
 * out of date. Damaged and deleted episodes are left out.
 */
export async function updateScan<Found>(
  library: Library,
  name: ScanName,
  ids: readonly string[] | undefined,
  find: (outdated: readonly string[]) => AsyncIterable<[id: string, found: Found]>,
): Promise<Map<string, Found>> {
  const listings = (await library.listings.values()).filter(({ damaged }) => !damaged);
  const revisions = new Map(listings.map(({ id, revision }) => [id, revision]));
  const wanted = ids?.filter((id) => revisions.has(id)) ?? [...revisions.keys()];
  const known = new Map<string, Found>();
  const gone: string[] = [];
  for (const { id, revision, found } of (await readScan<Found>(library, name)).values()) {
    if (revisions.get(id) === revision) known.set(id, found);
    else if (!revisions.has(id)) gone.push(prefixOf(name) + id);
  }
  if (gone.length) await library.transaction(() => Promise.all(gone.map((key) => library.cache.delete(key))));

  const outdated = wanted.filter((id) => !known.has(id));
  const unwritten: Scanned<Found>[] = [];
  for await (const [id, found] of outdated.length ? find(outdated) : []) {
    known.set(id, found);
    if (unwritten.push({ id, revision: revisions.get(id)!, found }) === BATCH)
      await writeScan(library, name, unwritten.splice(0));
  }
  if (unwritten.length) await writeScan(library, name, unwritten);
  return new Map(wanted.flatMap((id) => (known.has(id) ? [[id, known.get(id)!]] : [])));
}

/** As `updateScan`, where the episode alone is enough. */
export const scanEpisodes = <Found>(
  library: Library,
  name: ScanName,
  ids: readonly string[] | undefined,
  find: (episode: Episode) => Found,
  onProgress?: OnProgress,
): Promise<Map<string, Found>> =>
  updateScan(library, name, ids, async function* (outdated) {
    let done = 0;
    for await (const episode of readEpisodes(library, outdated)) {
      yield [episode.id, find(episode)];
      onProgress?.(++done, outdated.length);
    }
  });
