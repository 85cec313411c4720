import type { Library, Trashed } from '.';
import { packEpisode } from '../../formats/record/pack';
import type { Episode } from '../../model/episode';
import { soundListing } from './listings';
import { listingOf } from './summarise';

const newSlot = (): string => `trash/${crypto.randomUUID()}`;

/** Moves the records unread, so that a damaged episode can be deleted too. */
export const trashEpisodes = (library: Library, ids: readonly string[]): Promise<string[]> =>
  library.transaction(async () => {
    const slots: string[] = [];
    for (const id of ids) {
      const listing = await library.listings.get(id);
      if (!listing) continue;
      const slot = newSlot();
      await library.trash.put(slot, { ...soundListing(listing), slot, trashedAt: Date.now() });
      await Promise.all([library.listings.delete(id), moveRecords(library, id, slot)]);
      slots.push(slot);
    }
    return slots;
  });

/** Puts a copy of an episode in the trash, and leaves the library as it is. */
export async function keepInTrash(library: Library, episode: Episode): Promise<void> {
  const slot = newSlot();
  const { tracks, rows } = packEpisode(episode);
  const now = Date.now();
  await Promise.all([
    library.trash.put(slot, { ...listingOf(episode, now), slot, trashedAt: now }),
    library.tracks.put(slot, tracks),
    library.rows.put(slot, rows),
  ]);
}

/** Empties a slot, within the caller's transaction: into the library under `id`, which must be free, or for good. */
export async function takeFromTrash(library: Library, slot: string, id?: string): Promise<void> {
  const { slot: _, trashedAt: __, ...listing } = (await library.trash.get(slot))!;
  if (id)
    await Promise.all([library.listings.put(id, { ...listing, revision: Date.now() }), moveRecords(library, slot, id)]);
  await Promise.all(
    [library.trash, library.tracks, library.rows, library.histories].map((table) => table.delete(slot)),
  );
}

async function moveRecords(library: Library, from: string, to: string): Promise<void> {
  for (const table of [library.tracks, library.rows, library.histories]) {
    const record = await table.get(from);
    if (record !== undefined) await Promise.all([table.put(to, record), table.delete(from)]);
  }
}

/** Deletes for good, with the source files that no other episode uses. */
export const purge = (library: Library, slots: readonly string[]): Promise<void> =>
  library.transaction(async () => {
    const hashes = (await library.trash.getMany([...slots])).flatMap((trashed) => trashed?.hashes ?? []);
    const tables = [library.trash, library.tracks, library.rows, library.histories];
    await Promise.all(tables.flatMap((table) => slots.map((slot) => table.delete(slot))));
    const left = [...(await library.listings.values()), ...(await library.trash.values())];
    const used = new Set(left.flatMap((listing) => listing.hashes));
    await Promise.all(hashes.filter((hash) => !used.has(hash)).map((hash) => library.files.delete(hash)));
  });

/** Newest first. */
export const listTrash = async (library: Library): Promise<Trashed[]> =>
  (await library.trash.values()).sort((a, b) => b.trashedAt - a.trashedAt);
