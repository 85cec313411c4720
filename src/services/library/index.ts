// What every service works on. It is only tables of plain values, so that the rules for episodes, the trash and rounds
// are written once, above it: the app keeps it in IndexedDB, and the command line in a temporary file.
import type { Setting } from '../../formats/backup/layout';
import type { SourceFile } from '../../model/episode';
import type { Summary } from '../../model/summary';

export interface Table<Value> {
  get(key: string): Promise<Value | undefined>;
  getMany(keys: readonly string[]): Promise<(Value | undefined)[]>;
  has(key: string): Promise<boolean>;
  put(key: string, value: Value): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  /** In key order: all of them, or those whose key begins with `prefix`. */
  keys(prefix?: string): Promise<string[]>;
  values(prefix?: string): Promise<Value[]>;
}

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

export interface Library {
  readonly listings: Table<Listing>;
  readonly trash: Table<Trashed>;
  /** JSON texts by episode id. */
  readonly tracks: Table<string>;
  readonly rows: Table<string>;
  readonly histories: Table<string>;
  readonly files: Table<SourceFile>;
  /** Small JSON values that backups carry. */
  readonly settings: Table<Setting>;
  /** Values that can be made again, so that any of them may be deleted. Backups leave them out. */
  readonly cache: Table<unknown>;
  /** Values that mean nothing in another browser, such as a folder's handle. Backups leave them out too. */
  readonly local: Table<unknown>;
  /** Each review round's head, apart from its other parts so that listing rounds reads nothing else. */
  readonly rounds: Table<{ id: string; json: string }>;
  roundParts(round: string): Table<{ round: string; key: string; json: string }>;
  /** All of `work` is written, or none. It may wait for the library and for nothing else. */
  transaction<Result>(work: () => Promise<Result>): Promise<Result>;
  /** No write comes between the reads of `work`. */
  snapshot<Result>(work: () => Promise<Result>): Promise<Result>;
}
