import Dexie from 'dexie';
import { Problem } from '../base/errors';
import { TOO_NEW } from '../formats/record/unpack';
import { splitCache } from '../migrations/database/split-cache';
import { splitStoredChoices } from '../migrations/database/split-choices';

// Strict durability: a committed write has reached the disk, so "Saved" survives a killed browser.
export const db = new Dexie('awase', { chromeTransactionDurability: 'strict', cache: 'disabled' });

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

db.version(2).stores({ local: '' }).upgrade(splitCache);
db.version(3).upgrade(splitStoredChoices);

// Left to itself, Dexie would reopen a database that a newer release has upgraded, and write old records into it.
db.on(
  'ready',
  () => {
    const DEXIE_VERSION_STEP = 10;
    if (Math.floor(db.backendDB().version / DEXIE_VERSION_STEP) > db.verno) throw new Problem(TOO_NEW);
  },
  true,
);
