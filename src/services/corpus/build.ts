import { portion, type OnProgress } from '../../base/progress';
import { languagePairOf } from '../../corpus/batch';
import { buildCorpus } from '../../corpus/build';
import type { BuildResult } from '../../corpus/build/manifest';
import type { Destination } from '../../corpus/build/output';
import { DEFAULTS, type Settings } from '../../corpus/settings';
import { CORPUS_KEYS, parseSets, type Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readSettings } from '../library/settings';
import { batchesOf, idsIn } from './batches';
import { readChoices, readFrozenSets } from './settings';

/** The first pass's share of a build's time. */
const READING = 0.7;

/** With the library's frozen sets for the pairs' languages, unless others are given. */
export async function buildFromBatches(
  library: Library,
  build: Omit<Parameters<typeof buildCorpus>[0], 'frozen'>,
  sets?: Sets,
): Promise<BuildResult> {
  const stored = await readSettings<string | null>(library, CORPUS_KEYS.sets);
  function frozen(languages: Pair<string>): Sets | undefined {
    const json = stored.get(languagePairOf(languages));
    return sets ?? (json ? parseSets(json) : undefined);
  }
  return buildCorpus({ ...build, frozen });
}

/** Without a destination, only counts. */
export async function buildLibrary(
  library: Library,
  languages: Pair<string>,
  settings: Settings,
  onProgress: OnProgress,
  destination?: Destination,
): Promise<BuildResult> {
  const reading = destination ? READING : 1;
  return buildFromBatches(library, {
    batches: batchesOf(library, await idsIn(library, languages), languages, settings, portion(onProgress, 0, reading)),
    settings,
    destination,
    onProgress: portion(onProgress, reading, 1),
  });
}

/** The frozen development and test sets, or else those that a build would draw now. */
export async function currentSets(
  library: Library,
  languages: Pair<string>,
  onProgress: OnProgress,
): Promise<{ sets: Sets; isFrozen: boolean }> {
  const pair = languagePairOf(languages);
  const frozen = await readFrozenSets(library, pair);
  if (frozen) return { sets: frozen, isFrozen: true };
  return buildLibrary(library, languages, { ...DEFAULTS, ...(await readChoices(library, pair)) }, onProgress);
}
