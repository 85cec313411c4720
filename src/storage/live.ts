// Following the library as it changes, in this tab or any other.
import Dexie, { liveQuery } from 'dexie';
import { useLiveQuery } from 'dexie-react-hooks';
import type { Library } from '../services/library';
import { db } from './database';
import { library } from './library';

type Query<Result> = (library: Library) => Promise<Result>;

/** Undefined while loading. */
export const useLibrary = <Result>(query: Query<Result>, dependencies: unknown[] = []): Result | undefined =>
  useLiveQuery(async () => query(library), dependencies);

/** Returns how to stop. */
export function watchLibrary<Result>(
  query: Query<Result>,
  next: (result: Result) => void,
  error: (error: unknown) => void,
): () => void {
  const subscription = liveQuery(async () => query(library)).subscribe({ next, error });
  return () => subscription.unsubscribe();
}

/** By index, since this runs after every write. */
export const countDamaged = (): Promise<number> => db.table('listings').where({ damaged: 1 }).count();

/** Writes to the tables that backups leave out do not count. */
export function onWrite(listener: () => void): void {
  Dexie.on('storagemutated', (parts) => {
    if (!Object.keys(parts).every((part) => /\/(cache|local)\//.test(part))) listener();
  });
}

/** A newer release, in another tab, wants to upgrade the database. */
export const onUpgrade = (listener: () => void): void => db.on('versionchange', listener);
