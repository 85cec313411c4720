import type { Library } from '.';
import { Problem } from '../../base/errors';
import { packRows, packTracks, sharesTracksLine } from '../../formats/record/pack';
import { Damaged, unpackEpisode } from '../../formats/record/unpack';
import { withLedger } from '../../merge/ledger';
import type { Bundle, Episode, SourceFile } from '../../model/episode';
import { findCoverageError } from '../../model/invariant';
import { migrateHistory } from '../../migrations/library/histories';
import { messages } from './messages';
import { listingOf } from './summarise';
import { trashEpisodes } from './trash';

/** Episodes fetched in one request during a scan. */
const BATCH = 16;

export async function findEpisode(library: Library, id: string): Promise<Episode | undefined> {
  const read = () => Promise.all([library.tracks.get(id), library.rows.get(id)]);
  const [tracks, rows] = await library.snapshot(read);
  return tracks === undefined && rows === undefined ? undefined : unpackEpisode({ tracks, rows });
}

/** As `findEpisode`, but a damaged one is marked and passed over. */
export const findSoundEpisode = (library: Library, id: string): Promise<Episode | undefined> =>
  findEpisode(library, id).catch((error: unknown) => noteDamage(library, id, error).then(() => undefined));

export async function readEpisode(library: Library, id: string): Promise<Episode> {
  const episode = await findEpisode(library, id);
  if (!episode) throw new Problem(messages.noSuchEpisode);
  return episode;
}

/** In the order asked. A damaged episode is passed over and marked, and the app tells the user of the mark. */
export async function* readEpisodes(library: Library, ids: readonly string[]): AsyncGenerator<Episode> {
  const fetch = (from: number) => {
    const batch = ids.slice(from, from + BATCH);
    return library.snapshot(() => Promise.all([library.tracks.getMany(batch), library.rows.getMany(batch)]));
  };
  let next = fetch(0);
  for (let from = 0; from < ids.length; from += BATCH) {
    const [tracks, rows] = await next;
    next = fetch(from + BATCH);
    for (const index of tracks.keys()) {
      try {
        yield unpackEpisode({ tracks: tracks[index], rows: rows[index] });
      } catch (error) {
        await noteDamage(library, ids[from + index], error);
      }
    }
  }
}

/** Marks an episode's listing if `error` is damage to its record, and throws any other error on. */
export async function noteDamage(library: Library, id: string, error: unknown): Promise<void> {
  if (!(error instanceof Damaged)) throw error;
  await library.transaction(async () => {
    const listing = await library.listings.get(id);
    if (listing) await library.listings.put(id, { ...listing, damaged: 1 });
  });
}

export async function readFiles(library: Library, hashes: readonly string[]): Promise<SourceFile[]> {
  return (await library.files.getMany([...new Set(hashes)])).filter((file) => file !== undefined);
}

export async function readBundle(library: Library, id: string): Promise<Bundle> {
  const episode = await readEpisode(library, id);
  return {
    episode,
    files: await readFiles(
      library,
      episode.sources.map(({ hash }) => hash),
    ),
  };
}

/** Writes what differs from `stored`, within the caller's transaction, and returns the new revision. */
export async function writeEpisode(library: Library, episode: Episode, stored?: Episode): Promise<number> {
  const { id, tracks } = episode;
  const breach = findCoverageError(episode);
  if (breach) throw new Error(`The episode was not saved, because ${breach}.`);
  const revision = Math.max(Date.now(), ((await library.listings.get(id))?.revision || 0) + 1);
  const isRetracked = tracks !== stored?.tracks;
  // A history of version 1 can only be read against the tracks that it was made on.
  if (stored && isRetracked) await migrateHistory(library, stored);
  await Promise.all([
    library.listings.put(id, listingOf(episode, revision)),
    library.rows.put(id, packRows(episode)),
    (!stored || !sharesTracksLine(episode, stored)) && library.tracks.put(id, packTracks(episode)),
  ]);
  return revision;
}

export async function writeFiles(library: Library, files: readonly SourceFile[]): Promise<void> {
  await Promise.all(
    files.map(async ({ hash, bytes }) => {
      if (await library.files.has(hash)) return;
      // IndexedDB stores the whole buffer behind a view.
      const own = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
      await library.files.put(hash, { hash, bytes: own });
    }),
  );
}

/** Says whether the episode is new. One that the library has keeps its work; a damaged one goes to the trash. */
export const addEpisode = (library: Library, { episode, files }: Bundle): Promise<boolean> =>
  library.transaction(async () => {
    const listing = await library.listings.get(episode.id);
    if (listing && !listing.damaged) return false;
    if (listing) await trashEpisodes(library, [episode.id]);
    await Promise.all([writeFiles(library, files), writeEpisode(library, episode)]);
    return true;
  });

/** Reads, changes and writes in one transaction, so that no edit comes between. */
export const updateEpisode = (library: Library, id: string, update: (episode: Episode) => Episode): Promise<void> =>
  library.transaction(async () => {
    const stored = await readEpisode(library, id);
    const updated = update(stored);
    if (updated !== stored) await writeEpisode(library, withLedger(stored, updated), stored);
  });
