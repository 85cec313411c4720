import type { Library } from '.';

export async function readCache<T>(library: Library, key: string): Promise<T | undefined> {
  return (await library.cache.get(key)) as T | undefined;
}

/** `undefined` clears the key. */
export async function writeCache(library: Library, key: string, value: unknown): Promise<void> {
  await (value === undefined ? library.cache.delete(key) : library.cache.put(key, value));
}
