import type { IndexableType } from 'dexie';
import type { Library, Table } from '../services/library';
import { db } from './database';

/** With `round`, the share of a table whose keys are `[round, key]`. */
function table<Value>(name: string, round?: string): Table<Value> {
  const stored = db.table<Value, IndexableType>(name);
  const fullKey = (key: string): IndexableType => (round === undefined ? key : [round, key]);
  const under = (prefix = '') => stored.where(':id').between(fullKey(prefix), fullKey(`${prefix}\uffff`));
  const holdsOwnKey = Boolean(stored.schema.primKey.keyPath);
  return {
    get: (key) => stored.get(fullKey(key)),
    getMany: (keys) => stored.bulkGet(keys.map(fullKey)),
    has: async (key) => (await stored.where(':id').equals(fullKey(key)).count()) > 0,
    put: (key, value) => stored.put(value, holdsOwnKey ? undefined : key),
    delete: (key) => stored.delete(fullKey(key)),
    keys: async (prefix) => (await under(prefix).primaryKeys()).map((key) => String([key].flat().at(-1))),
    values: (prefix) => under(prefix).toArray(),
  };
}

/** This browser's library. */
export const library: Library = {
  listings: table('listings'),
  trash: table('trash'),
  tracks: table('tracks'),
  rows: table('rows'),
  histories: table('histories'),
  files: table('files'),
  settings: table('settings'),
  cache: table('cache'),
  local: table('local'),
  rounds: table('rounds'),
  roundParts: (round) => table('roundParts', round),
  transaction: (work) => db.transaction('rw', db.tables, work),
  snapshot: (work) => db.transaction('r', db.tables, work),
};
