// How the library's corpus is built. These are settings, so backups carry them.
import type { GivenCounts } from '../../corpus/build/scoring';
import type { About } from '../../corpus/settings';
import { CORPUS_KEYS, parseSets, type Sets } from '../../formats/training/sets';
import type { Library } from '../library';
import { readSetting, readSettings, writeSetting } from '../library/settings';
import { listPairsWithChoices, readChoices, writeChoices } from './choices';

/** `pair` names a language pair, such as `ja-zh`. */
export async function readFrozenSets(library: Library, pair: string): Promise<Sets | undefined> {
  const json = await readSetting<string | null>(library, CORPUS_KEYS.sets + pair);
  return json ? parseSets(json) : undefined;
}

/** Null thaws them, and outlasts an older backup's sets in a merge. */
export const writeFrozenSets = (library: Library, pair: string, sets: Sets | null): Promise<void> =>
  writeSetting(library, CORPUS_KEYS.sets + pair, sets && JSON.stringify(sets));

/** Other people's scores, and how they matched the library when they came. */
interface StoredScores {
  readonly counts: GivenCounts;
  readonly packed: string;
}

export const readStoredScores = async (library: Library, pair: string): Promise<StoredScores | undefined> =>
  (await readSetting<StoredScores | null>(library, CORPUS_KEYS.scores + pair)) ?? undefined;

export const writeStoredScores = (library: Library, pair: string, scores: StoredScores | null): Promise<void> =>
  writeSetting(library, CORPUS_KEYS.scores + pair, scores);

export const readGivenCounts = async (library: Library, pair: string): Promise<GivenCounts | undefined> =>
  (await readStoredScores(library, pair))?.counts;

export const clearGivenScores = (library: Library, pair: string): Promise<void> =>
  writeStoredScores(library, pair, null);

export const readTags = async (library: Library): Promise<[series: string, tag: string][]> =>
  [...(await readSettings<string>(library, CORPUS_KEYS.tag))].filter(([, tag]) => tag);

export const writeTag = (library: Library, series: string, tag: string): Promise<void> =>
  writeSetting(library, CORPUS_KEYS.tag + series, tag);

export const readAbout = async (library: Library): Promise<[series: string, about: About][]> =>
  [...(await readSettings<About>(library, CORPUS_KEYS.about))].filter(([, about]) => Object.keys(about ?? {}).length);

export const writeAbout = (library: Library, series: string, about: About): Promise<void> =>
  writeSetting(library, CORPUS_KEYS.about + series, about);

/** Tags, descriptions and held-out series go by name, so they have to follow a series that is renamed. */
export async function followRename(library: Library, from: string, to: string): Promise<void> {
  const renamed = (series: string): string => (series === from ? to : series);
  const tags = new Map(await readTags(library));
  if (tags.has(from) && !tags.has(to)) await writeTag(library, to, tags.get(from)!);
  const about = new Map(await readAbout(library));
  if (about.has(from)) await writeAbout(library, to, { ...about.get(from), ...about.get(to) });

  for (const pair of await listPairsWithChoices(library)) {
    const { heldSeries = [] } = await readChoices(library, pair);
    await writeChoices(library, pair, { heldSeries: heldSeries.map(renamed) });
  }
  for (const pair of (await readSettings(library, CORPUS_KEYS.sets)).keys()) {
    const sets = await readFrozenSets(library, pair);
    if (!sets || ![...sets.heldSeries, ...[...sets.dev, ...sets.test].map(({ series }) => series)].includes(from))
      continue;
    const [dev, test] = [sets.dev, sets.test].map((set) =>
      set.map((held) => ({ ...held, series: renamed(held.series) })),
    );
    const seriesEpisodes = sets.seriesEpisodes?.map(({ id, series }) => ({ id, series: renamed(series) }));
    await writeFrozenSets(library, pair, {
      ...sets,
      heldSeries: sets.heldSeries.map(renamed),
      seriesEpisodes,
      dev,
      test,
    });
  }
}
