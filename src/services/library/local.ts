import type { Library } from '.';

export async function readLocal<T>(library: Library, key: string): Promise<T | undefined> {
  return (await library.local.get(key)) as T | undefined;
}

/** `undefined` clears the key. */
export async function writeLocal(library: Library, key: string, value: unknown): Promise<void> {
  await (value === undefined ? library.local.delete(key) : library.local.put(key, value));
}
