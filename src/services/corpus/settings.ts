// How the library's corpus is built. These are settings, so backups carry them.
import { CORPUS_KEYS, parseSets, type Sets } from '../../formats/training/sets';
import { readSetting, readSettings, writeSetting } from '../../storage/settings';

/** `pair` names a language pair, such as `ja-zh`. */
export async function readFrozenSets(pair: string): Promise<Sets | undefined> {
  const json = await readSetting<string | null>(CORPUS_KEYS.sets + pair);
  return json ? parseSets(json) : undefined;
}

/** Null thaws them, and outlasts an older backup's sets in a merge. */
export const writeFrozenSets = (pair: string, sets: Sets | null): Promise<void> =>
  writeSetting(CORPUS_KEYS.sets + pair, sets && JSON.stringify(sets));

export const readTags = async (): Promise<[series: string, tag: string][]> =>
  [...(await readSettings<string>(CORPUS_KEYS.tag))].filter(([, tag]) => tag);

export const writeTag = (series: string, tag: string): Promise<void> => writeSetting(CORPUS_KEYS.tag + series, tag);

export const readChoices = <Choices>(pair: string): Promise<Choices | undefined> =>
  readSetting(CORPUS_KEYS.choices + pair);

export const writeChoices = (pair: string, choices: object): Promise<void> =>
  writeSetting(CORPUS_KEYS.choices + pair, choices);

/** Tags and held-out series go by name, so they have to follow a series that is renamed. */
export async function followRename(from: string, to: string): Promise<void> {
  const renamed = (series: string): string => (series === from ? to : series);
  const tags = new Map(await readTags());
  if (tags.has(from) && !tags.has(to)) await writeTag(to, tags.get(from)!);

  for (const [pair, choices] of await readSettings<{ heldSeries?: string[] }>(CORPUS_KEYS.choices)) {
    if (choices.heldSeries?.includes(from))
      await writeChoices(pair, { ...choices, heldSeries: choices.heldSeries.map(renamed) });
  }
  for (const pair of (await readSettings(CORPUS_KEYS.sets)).keys()) {
    const sets = await readFrozenSets(pair);
    if (!sets || ![...sets.heldSeries, ...[...sets.dev, ...sets.test].map(({ series }) => series)].includes(from))
      continue;
    const [dev, test] = [sets.dev, sets.test].map((set) =>
      set.map((held) => ({ ...held, series: renamed(held.series) })),
    );
    await writeFrozenSets(pair, { ...sets, heldSeries: sets.heldSeries.map(renamed), dev, test });
  }
}
