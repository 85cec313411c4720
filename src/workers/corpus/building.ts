import { languagePairOf } from '../../corpus/batch';
import { buildCorpus, type Shelve } from '../../corpus/build';
import type { Outcome } from '../../corpus/build/manifest';
import type { CreateFile } from '../../corpus/build/output';
import { DEFAULTS, type Settings } from '../../corpus/settings';
import type { Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import type { Report } from '../../model/progress';
import { readChoices, readFrozenSets } from '../../storage/corpus';
import { batchesOf, idsIn } from './library';

/** The first pass's share of the time. */
const READING = 0.75;

const inBlob = (blob: Blob) => () => blob.text();
const shelve: Shelve = (text) => inBlob(new Blob([text]));

/** Without `create`, only counts. */
export async function buildLibrary(
  languages: Pair<string>,
  settings: Settings,
  report: Report,
  create?: CreateFile,
): Promise<Outcome> {
  const frozen = await readFrozenSets(languagePairOf(languages));
  return buildCorpus({
    batches: batchesOf(await idsIn(languages), languages, settings, (done, total) =>
      report((READING * done) / total, 1),
    ),
    settings,
    frozen: () => frozen,
    shelve,
    create,
    report: (done, total) => report(READING + ((1 - READING) * done) / total, 1),
  });
}

/** The frozen development and test sets, or else those that a build would draw now. */
export async function currentSets(languages: Pair<string>, report: Report): Promise<{ sets: Sets; isFrozen: boolean }> {
  const pair = languagePairOf(languages);
  const frozen = await readFrozenSets(pair);
  if (frozen) return { sets: frozen, isFrozen: true };
  return buildLibrary(languages, { ...DEFAULTS, ...(await readChoices<Partial<Settings>>(pair)) }, report);
}
