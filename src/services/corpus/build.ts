import { portion, type OnProgress } from '../../base/progress';
import { languagePairOf } from '../../corpus/batch';
import { buildCorpus } from '../../corpus/build';
import type { BuildResult } from '../../corpus/build/manifest';
import type { Destination } from '../../corpus/build/output';
import { DEFAULTS, type Settings } from '../../corpus/settings';
import type { Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { batchesOf, idsIn } from './batches';
import { readChoices, readFrozenSets } from './settings';

/** The first pass's share of a build's time. */
const READING = 0.7;

/** Without a destination, only counts. */
export async function buildLibrary(
  languages: Pair<string>,
  settings: Settings,
  onProgress: OnProgress,
  destination?: Destination,
): Promise<BuildResult> {
  const frozen = await readFrozenSets(languagePairOf(languages));
  const reading = destination ? READING : 1;
  return buildCorpus({
    batches: batchesOf(await idsIn(languages), languages, settings, portion(onProgress, 0, reading)),
    settings,
    frozen: () => frozen,
    destination,
    onProgress: portion(onProgress, reading, 1),
  });
}

/** The frozen development and test sets, or else those that a build would draw now. */
export async function currentSets(
  languages: Pair<string>,
  onProgress: OnProgress,
): Promise<{ sets: Sets; isFrozen: boolean }> {
  const pair = languagePairOf(languages);
  const frozen = await readFrozenSets(pair);
  if (frozen) return { sets: frozen, isFrozen: true };
  return buildLibrary(languages, { ...DEFAULTS, ...(await readChoices<Partial<Settings>>(pair)) }, onProgress);
}
