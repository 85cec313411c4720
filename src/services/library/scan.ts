// What is worked out from episodes is cached, a record for each, and holds until the episode or the release changes.
import type { Library, Listing } from '.';
import type { OnProgress } from '../../base/progress';
import { VERSION } from '../../base/version';
import type { Episode } from '../../model/episode';
import { readEpisodes } from './episodes';

type ScanName = 'pairs' | 'sentences' | 'doubts' | `round/${string}` | `examined/${string}`;

interface Scanned<Found> extends Pick<Listing, 'id' | 'revision'> {
  readonly found: Found;
}

type Stored<Found> = Scanned<Found> & { readonly version: string };

/** By episode id. A record of another revision than the episode's is out of date. */
export type Scan<Found> = ReadonlyMap<string, Scanned<Found>>;

/** Records are written, and so shown, after so many episodes. */
const BATCH = 250;

/** Large records are read and written so many at a time. */
const FEW = 16;

const prefixOf = (name: ScanName): string => `scan/${name}/`;

export async function readScan<Found>(library: Library, name: ScanName): Promise<Scan<Found>> {
  const records = (await library.cache.values(prefixOf(name))) as Stored<Found>[];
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

/** The revisions of the sound episodes. It also clears the records of all others. */
async function readRevisions(library: Library, name: ScanName): Promise<Map<string, number>> {
  const listings = (await library.listings.values()).filter(({ damaged }) => !damaged);
  const revisions = new Map(listings.map(({ id, revision }) => [id, revision]));
  const prefix = prefixOf(name);
  const gone = (await library.cache.keys(prefix)).filter((key) => !revisions.has(key.slice(prefix.length)));
  if (gone.length) await library.transaction(() => Promise.all(gone.map((key) => library.cache.delete(key))));
  return revisions;
}

const isCurrent = (record: Stored<unknown> | undefined, revisions: ReadonlyMap<string, number>): boolean =>
  record?.version === VERSION && record.revision === revisions.get(record.id);

/** Empties `records`. With no room for them, the work only has to be done again next time. */
async function tryWriting<Found>(library: Library, name: ScanName, records: Scanned<Found>[]): Promise<void> {
  if (records.length) await writeScan(library, name, records.splice(0)).catch(() => {});
}

type Find<Found> = (outdated: readonly string[]) => AsyncIterable<[id: string, found: Found]>;

/** As `updateScan`, for records that are too large to hold all at once. `find` is given each run of outdated episodes. */
export async function* streamScan<Found>(
  library: Library,
  name: ScanName,
  ids: readonly string[],
  find: Find<Found>,
): AsyncGenerator<Found> {
  const revisions = await readRevisions(library, name);
  const wanted = ids.filter((id) => revisions.has(id));
  const outdated: string[] = [];
  const unwritten: Scanned<Found>[] = [];
  async function* renew(): AsyncGenerator<Found> {
    for await (const [id, found] of find(outdated.splice(0))) {
      if (unwritten.push({ id, revision: revisions.get(id)!, found }) === FEW)
        await tryWriting(library, name, unwritten);
      yield found;
    }
  }
  for (let from = 0; from < wanted.length; from += FEW) {
    const some = wanted.slice(from, from + FEW);
    const records = (await library.cache.getMany(some.map((id) => prefixOf(name) + id))) as Stored<Found>[];
    for (const [at, id] of some.entries()) {
      if (isCurrent(records[at], revisions)) {
        if (outdated.length) yield* renew();
        yield records[at].found;
      } else outdated.push(id);
    }
  }
  if (outdated.length) yield* renew();
  await tryWriting(library, name, unwritten);
}

/** Episodes in the order asked, each with the way to get what `find` gives. It is found only if it is asked for. */
export async function* readWithScan<Found>(
  library: Library,
  name: ScanName,
  ids: readonly string[],
  find: (episode: Episode) => Found,
): AsyncGenerator<[Episode, () => Found]> {
  const revisions = await readRevisions(library, name);
  const records = (await library.cache.getMany(ids.map((id) => prefixOf(name) + id))) as Stored<Found>[];
  const known = new Map(records.filter((record) => isCurrent(record, revisions)).map(({ id, found }) => [id, found]));
  const unwritten: Scanned<Found>[] = [];
  function foundIn(episode: Episode): Found {
    const { id } = episode;
    if (!known.has(id)) {
      known.set(id, find(episode));
      unwritten.push({ id, revision: revisions.get(id)!, found: known.get(id)! });
    }
    return known.get(id)!;
  }
  for await (const episode of readEpisodes(library, ids)) {
    yield [episode, () => foundIn(episode)];
    if (unwritten.length >= BATCH) await tryWriting(library, name, unwritten);
  }
  await tryWriting(library, name, unwritten);
}

/**
 * Gives what was found in these episodes, or in all, by id and in their order. `find` is given those whose records are
 * out of date. Damaged and deleted episodes are left out.
 */
export async function updateScan<Found>(
  library: Library,
  name: ScanName,
  ids: readonly string[] | undefined,
  find: Find<Found>,
): Promise<Map<string, Found>> {
  const revisions = await readRevisions(library, name);
  const wanted = ids?.filter((id) => revisions.has(id)) ?? [...revisions.keys()];
  const known = new Map<string, Found>();
  for (const { id, revision, found } of (await readScan<Found>(library, name)).values())
    if (revisions.get(id) === revision) known.set(id, found);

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
