import type { Library, Table } from '../services/library';

/** Puts a value away, and returns the way to fetch it. */
export type PutAway = <Value>(value: Value) => () => Value;

const keepInMemory: PutAway = (value) => () => value;

function table<Value>(spill: PutAway = keepInMemory): Table<Value> {
  const fetchers = new Map<string, () => Value>();
  const get = (key: string): Value | undefined => fetchers.get(key)?.();
  const keys = (prefix = ''): string[] => [...fetchers.keys()].filter((key) => key.startsWith(prefix)).sort();
  return {
    get: async (key) => get(key),
    getMany: async (wanted) => wanted.map(get),
    has: async (key) => fetchers.has(key),
    put: async (key, value) => fetchers.set(key, spill(value)),
    delete: async (key) => fetchers.delete(key),
    keys: async (prefix) => keys(prefix),
    values: async (prefix) => keys(prefix).map((key) => get(key)!),
  };
}

/**
 * A library for one command or one test, whose large values go to `spill`. It has one user and does not outlive a
 * failure, so its transactions neither lock nor roll back.
 */
export function temporaryLibrary(spill?: PutAway): Library {
  const parts = new Map<string, ReturnType<Library['roundParts']>>();
  return {
    listings: table(),
    trash: table(),
    tracks: table(spill),
    rows: table(spill),
    histories: table(spill),
    files: table(spill),
    settings: table(),
    cache: table(spill),
    local: table(),
    rounds: table(),
    roundParts(round) {
      if (!parts.has(round)) parts.set(round, table(spill));
      return parts.get(round)!;
    },
    transaction: (work) => work(),
    snapshot: (work) => work(),
  };
}
