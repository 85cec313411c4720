import type { Library, Trashed } from '.';
import { soundListing } from './listings';

/** Moves the records unread, so that a damaged episode can be deleted too. */
export const trashEpisodes = (library: Library, ids: readonly string[]): Promise<string[]> =>
  library.transaction(async () => {
    const slots: string[] = [];
    for (const id of ids) {
      const listing = await library.listings.get(id);
      if (!listing) continue;
      const slot = `trash/${crypto.randomUUID()}`;
      await library.trash.put(slot, { ...soundListing(listing), slot, trashedAt: Date.now() });
      await Promise.all([library.listings.delete(id), moveRecords(library, id, slot)]);
      slots.push(slot);
    }
    return slots;
  });

/** Brings an episode back as it was. One that has taken its id since goes to the trash in its stead. */
export const restoreFromTrash = (library: Library, slots: readonly string[]): Promise<void> =>
  library.transaction(async () => {
    for (const trashed of await library.trash.getMany([...slots])) {
      if (!trashed) continue;
      const { slot, trashedAt: _, ...listing } = trashed;
      await trashEpisodes(library, [listing.id]);
      await library.listings.put(listing.id, { ...listing, revision: Date.now() });
      await Promise.all([library.trash.delete(slot), moveRecords(library, slot, listing.id)]);
    }
  });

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
