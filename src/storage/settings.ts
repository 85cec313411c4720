// Small JSON values that belong to the library, not to one browser: backups carry them.
import { db } from './database';

/** Under this and their id, people's names. */
export const PERSON = 'person/';

export async function readSetting<T>(key: string): Promise<T | undefined> {
  return (await db.settings.get(key))?.value as T | undefined;
}

/** The settings whose keys begin with `prefix`, by the rest of the key. One key an item lets two libraries merge. */
export async function readSettings<T>(prefix: string): Promise<Map<string, T>> {
  const settings = await db.settings.where('key').startsWith(prefix).toArray();
  return new Map(settings.map(({ key, value }) => [key.slice(prefix.length), value as T]));
}

export async function writeSetting(key: string, value: unknown): Promise<void> {
  await db.settings.put({ key, value, at: Date.now() });
}
