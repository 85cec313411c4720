// Values that can be made again, or that mean nothing in another browser: backups leave them out.
import { db } from './database';

export async function readCache<T>(key: string): Promise<T | undefined> {
  return (await db.cache.get(key)) as T | undefined;
}

/** `undefined` clears the key. */
export async function writeCache(key: string, value: unknown): Promise<void> {
  await (value === undefined ? db.cache.delete(key) : db.cache.put(value, key));
}
