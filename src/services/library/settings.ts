import type { Library } from '.';
import type { Setting } from '../../formats/backup/layout';

/** Under this and their id, people's names. */
export const PERSON = 'person/';

/** Under this and an id, the id that the same person goes by. */
export const ALIAS = 'alias/';

/** The id of the person whose library this is. A whole backup tells it, and restoring one does not change it. */
export const OWNER = 'owner';

export async function readSetting<T>(library: Library, key: string): Promise<T | undefined> {
  return (await library.settings.get(key))?.value as T | undefined;
}

/** The settings whose keys begin with `prefix`, by the rest of the key. One key an item lets two libraries merge. */
export async function readSettings<T>(library: Library, prefix: string): Promise<Map<string, T>> {
  const settings = await library.settings.values(prefix);
  return new Map(settings.map(({ key, value }) => [key.slice(prefix.length), value as T]));
}

/** It is newer than what it replaces, even if that came from a clock that is ahead. */
export async function writeSetting(library: Library, key: string, value: unknown): Promise<void> {
  const held = await library.settings.get(key);
  await library.settings.put(key, { key, value, at: Math.max(Date.now(), (held?.at ?? 0) + 1) });
}

/** Takes those that the library lacks, or holds in an older form, and gives them with the values that they replaced. */
export const mergeSettings = (
  library: Library,
  settings: readonly Setting[],
): Promise<(Setting & { former: unknown })[]> =>
  library.transaction(async () => {
    const held = await library.settings.getMany(settings.map(({ key }) => key));
    const newer = settings.flatMap((setting, index) =>
      setting.at > (held[index]?.at ?? -1) ? [{ ...setting, former: held[index]?.value ?? null }] : [],
    );
    await Promise.all(newer.map(({ key, value, at }) => library.settings.put(key, { key, value, at })));
    return newer;
  });
