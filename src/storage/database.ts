import Dexie, { type Table } from 'dexie';
import { Problem } from '../base/errors';
import { TOO_NEW } from '../formats/record/unpack';
import type { SourceFile } from '../model/episode';
import type { Summary } from '../model/summary';

/** An episode's line in the library. It can be made again from the episode. */
export interface Listing extends Summary {
  readonly hashes: readonly string[];
  /** The time of the last write, and always higher than the one before. */
  readonly revision: number;
  /** Not a boolean, which IndexedDB cannot index. */
  readonly damaged?: 1;
}

/** A deleted episode. Its tracks and rows wait under `slot`, so that its id is free for a new import. */
export interface Trashed extends Listing {
  readonly slot: string;
  readonly trashedAt: number;
}

interface Tables {
  listings: Table<Listing, string>;
  trash: Table<Trashed, string>;
  /** JSON texts by episode id. */
  tracks: Table<string, string>;
  rows: Table<string, string>;
  histories: Table<string, string>;
  files: Table<SourceFile, string>;
  settings: Table<{ key: string; value: unknown; at: number }, string>;
  cache: Table<unknown, string>;
  rounds: Table<{ id: string }, string>;
  roundParts: Table<{ round: string; key: string }, [string, string]>;
}

// Strict durability: a committed write has reached the disk, so "Saved" survives a killed browser.
export const db = new Dexie('awase', { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Dexie & Tables;

db.version(1).stores({
  listings: 'id, *hashes, damaged',
  trash: 'slot, *hashes',
  tracks: '',
  rows: '',
  histories: '',
  files: 'hash',
  settings: 'key',
  cache: '',
  rounds: 'id',
  roundParts: '[round+key], round',
});

// Left to itself, Dexie would reopen a database that a newer release has upgraded, and write old records into it.
db.on(
  'ready',
  () => {
    const DEXIE_VERSION_STEP = 10;
    if (Math.floor(db.backendDB().version / DEXIE_VERSION_STEP) > db.verno) throw new Problem(TOO_NEW);
  },
  true,
);

/** Runs `work` in one transaction over the episodes' tables: all of it is written, or none. */
export const atomically = <T>(work: () => Promise<T>): Promise<T> =>
  db.transaction('rw', [db.listings, db.trash, db.tracks, db.rows, db.histories, db.files], work);
