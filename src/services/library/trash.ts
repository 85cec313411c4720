import type { Library, Table, Trashed } from '.';
import { packEpisode } from '../../formats/record/pack';
import type { Episode } from '../../model/episode';
import { historyKey, withJournal } from '../journal/records';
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
  await emptySlots(library, [slot]);
}

async function moveRecords(library: Library, from: string, to: string): Promise<void> {
  async function move(table: Table<string>, keyOf = (name: string): string => name): Promise<void> {
    const record = await table.get(keyOf(from));
    if (record !== undefined) await Promise.all([table.put(keyOf(to), record), table.delete(keyOf(from))]);
  }
  for (const table of [library.tracks, library.rows, library.histories]) await move(table);
  await move(library.histories, historyKey);
}

const emptySlots = (library: Library, slots: readonly string[]): Promise<void> =>
  withJournal(library, async (journal) => {
    const tables = [library.trash, library.tracks, library.rows, library.histories];
    await Promise.all(tables.flatMap((table) => slots.map((slot) => table.delete(slot))));
    for (const slot of slots) await journal.forgetHistory(slot);
  });

/** Deletes for good, with the source files and the undo steps that no other episode uses. */
export const purge = (library: Library, slots: readonly string[]): Promise<void> =>
  withJournal(library, async (journal) => {
    const purged = (await library.trash.getMany([...slots])).filter((trashed) => trashed !== undefined);
    await emptySlots(library, slots);
    const left = [...(await library.listings.values()), ...(await library.trash.values())];
    const used = new Set(left.flatMap((listing) => listing.hashes));
    const hashes = purged.flatMap((trashed) => trashed.hashes);
    await Promise.all(hashes.filter((hash) => !used.has(hash)).map((hash) => library.files.delete(hash)));
    const ids = new Set(left.map(({ id }) => id));
    for (const { id } of purged) if (!ids.has(id)) await journal.forgetEpisode(id);
  });

/** Newest first. */
export const listTrash = async (library: Library): Promise<Trashed[]> =>
  (await library.trash.values()).sort((a, b) => b.trashedAt - a.trashedAt);
