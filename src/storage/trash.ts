import { atomically, db, type Trashed } from './database';
import { soundListing } from './listings';

/** Moves the records unread, so that a damaged episode can be deleted too. */
export const trashEpisodes = (ids: readonly string[]): Promise<string[]> =>
  atomically(async () => {
    const slots: string[] = [];
    for (const id of ids) {
      const listing = await db.listings.get(id);
      if (!listing) continue;
      const slot = `trash/${crypto.randomUUID()}`;
      await db.trash.add({ ...soundListing(listing), slot, trashedAt: Date.now() });
      await Promise.all([db.listings.delete(id), moveRecords(id, slot)]);
      slots.push(slot);
    }
    return slots;
  });

/** Brings an episode back as it was. One that has taken its id since goes to the trash in its stead. */
export const restoreFromTrash = (slots: readonly string[]): Promise<void> =>
  atomically(async () => {
    for (const trashed of await db.trash.bulkGet([...slots])) {
      if (!trashed) continue;
      const { slot, trashedAt: _, ...listing } = trashed;
      await trashEpisodes([listing.id]);
      await db.listings.add({ ...listing, revision: Date.now() });
      await Promise.all([db.trash.delete(slot), moveRecords(slot, listing.id)]);
    }
  });

async function moveRecords(from: string, to: string): Promise<void> {
  for (const table of [db.tracks, db.rows, db.histories]) {
    const record = await table.get(from);
    if (record !== undefined) await Promise.all([table.put(record, to), table.delete(from)]);
  }
}

/** Deletes for good, with the source files that no other episode uses. */
export const purge = (slots: readonly string[]): Promise<void> =>
  atomically(async () => {
    const hashes = (await db.trash.bulkGet([...slots])).flatMap((trashed) => trashed?.hashes ?? []);
    await Promise.all([db.trash, db.tracks, db.rows, db.histories].map((table) => table.bulkDelete([...slots])));
    for (const hash of new Set(hashes)) {
      const uses = await Promise.all(
        [db.listings, db.trash].map((table) => table.where('hashes').equals(hash).count()),
      );
      if (!uses.some(Boolean)) await db.files.delete(hash);
    }
  });

/** Newest first. */
export const listTrash = async (): Promise<Trashed[]> =>
  (await db.trash.toArray()).sort((a, b) => b.trashedAt - a.trashedAt);
