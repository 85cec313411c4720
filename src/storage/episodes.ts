import { Problem } from '../base/errors';
import { packRows, packTracks } from '../formats/record/pack';
import { Damaged, unpackEpisode } from '../formats/record/unpack';
import { withLedger } from '../merge/ledger';
import { applyPatch, type Patch } from '../model/change';
import type { Bundle, Episode, SourceFile } from '../model/episode';
import { summarise } from '../model/summary';
import { atomically, db } from './database';
import { messages } from './messages';
import { trashEpisodes } from './trash';

export { listEpisodes } from './listings';

/** Episodes fetched in one request during a scan. */
const BATCH = 16;

export async function findEpisode(id: string): Promise<Episode | undefined> {
  const read = () => Promise.all([db.tracks.get(id), db.rows.get(id)]);
  const [tracks, rows] = await db.transaction('r', db.tracks, db.rows, read);
  return tracks === undefined && rows === undefined ? undefined : unpackEpisode({ tracks, rows });
}

export async function readEpisode(id: string): Promise<Episode> {
  const episode = await findEpisode(id);
  if (!episode) throw new Problem(messages.noSuchEpisode);
  return episode;
}

/** In the order asked. A damaged episode is passed over and marked, and the app tells the user of the mark. */
export async function* readEpisodes(ids: readonly string[]): AsyncGenerator<Episode> {
  const fetch = (from: number) => {
    const batch = ids.slice(from, from + BATCH);
    return db.transaction('r', db.tracks, db.rows, () =>
      Promise.all([db.tracks.bulkGet(batch), db.rows.bulkGet(batch)]),
    );
  };
  let next = fetch(0);
  for (let from = 0; from < ids.length; from += BATCH) {
    const [tracks, rows] = await next;
    next = fetch(from + BATCH);
    for (const index of tracks.keys()) {
      try {
        yield unpackEpisode({ tracks: tracks[index], rows: rows[index] });
      } catch (error) {
        await noteDamage(ids[from + index], error);
      }
    }
  }
}

/** Marks an episode's listing if `error` is damage to its record, and throws any other error on. */
export async function noteDamage(id: string, error: unknown): Promise<void> {
  if (!(error instanceof Damaged)) throw error;
  await db.listings.update(id, { damaged: 1 });
}

export async function readFiles(hashes: readonly string[]): Promise<SourceFile[]> {
  return (await db.files.bulkGet([...new Set(hashes)])).filter((file) => file !== undefined);
}

export async function readBundle(id: string): Promise<Bundle> {
  const episode = await readEpisode(id);
  return { episode, files: await readFiles(episode.sources.map(({ hash }) => hash)) };
}

/** Writes what differs from `stored`, within the caller's transaction, and returns the new revision. */
export async function writeEpisode(episode: Episode, stored?: Episode): Promise<number> {
  const { id, sources, tracks } = episode;
  const revision = Math.max(Date.now(), ((await db.listings.get(id))?.revision || 0) + 1);
  const isRetracked = tracks !== stored?.tracks;
  await Promise.all([
    db.listings.put({ ...summarise(episode), hashes: sources.map(({ hash }) => hash), revision }),
    db.rows.put(packRows(episode), id),
    isRetracked && db.tracks.put(packTracks(episode), id),
    // A history counts cues by their place in the tracks.
    isRetracked && db.histories.delete(id),
  ]);
  return revision;
}

export async function writeFiles(files: readonly SourceFile[]): Promise<void> {
  const held = new Set(
    await db.files
      .where('hash')
      .anyOf(files.map(({ hash }) => hash))
      .primaryKeys(),
  );
  // IndexedDB stores the whole buffer behind a view.
  const own = (bytes: SourceFile['bytes']) =>
    bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
  await db.files.bulkPut(
    files.filter(({ hash }) => !held.has(hash)).map(({ hash, bytes }) => ({ hash, bytes: own(bytes) })),
  );
}

/** Says whether the episode is new. One that the library has keeps its work; a damaged one goes to the trash. */
export const addEpisode = ({ episode, files }: Bundle): Promise<boolean> =>
  atomically(async () => {
    const listing = await db.listings.get(episode.id);
    if (listing && !listing.damaged) return false;
    if (listing) await trashEpisodes([episode.id]);
    await Promise.all([writeFiles(files), writeEpisode(episode)]);
    return true;
  });

/** Reads, changes and writes in one transaction, so that no edit comes between. */
export const updateEpisode = (id: string, update: (episode: Episode) => Episode): Promise<void> =>
  atomically(async () => {
    const stored = await readEpisode(id);
    const updated = update(stored);
    if (updated !== stored) await writeEpisode(withLedger(stored, updated), stored);
  });

export const patchEpisode = (id: string, make: (episode: Episode) => Patch): Promise<void> =>
  updateEpisode(id, (episode) => {
    const patch = make(episode);
    return patch.splices.length || patch.fields ? applyPatch(episode, patch) : episode;
  });

/** Puts a bundle in an episode's place. What stood there, or under the bundle's own id, goes to the trash. */
export const replaceEpisode = (id: string, { episode, files }: Bundle): Promise<void> =>
  atomically(async () => {
    const stored = await readEpisode(id);
    await trashEpisodes([...new Set([id, episode.id])]);
    await Promise.all([writeFiles(files), writeEpisode(withLedger(stored, episode))]);
  });
