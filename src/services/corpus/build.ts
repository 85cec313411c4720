import { portion, type OnProgress } from '../../base/progress';
import { languagePairOf, oriented, type Batch } from '../../corpus/batch';
import { buildCorpus, findSets, type Build } from '../../corpus/build';
import { isExamined, type Examined } from '../../corpus/build/examine';
import { spillToBlob } from '../../corpus/build/spill';
import { DEFAULTS, type Settings } from '../../corpus/settings';
import { CORPUS_KEYS, parseSets, type Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { teacherFor } from '../learning/teacher';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';
import { PERSON, readSettings } from '../library/settings';
import { describeQuality } from '../quality/card';
import { batchesOf, idsIn } from './batches';
import { readChoices } from './choices';
import { examineLibrary } from './examined';
import { readGivenScores } from './scores';
import { readFrozenSets } from './settings';

/** The first pass's share of the time of a build, and of one that only counts. */
const READING = { building: 0.7, counting: 0.85 };

interface BuildRequest extends Omit<Build, 'frozen' | 'credits'> {
  /** Frozen sets to use in place of the library's. */
  readonly sets?: Sets;
  readonly usesStoredSets?: boolean;
  /** The order of the languages was chosen. Otherwise it is that of the frozen sets. */
  readonly keepsOrder?: boolean;
}

const storedScores =
  (library: Library): Build['given'] =>
  (languages) =>
    readGivenScores(library, languagePairOf(languages));

/** The people who worked on the corpus. */
async function nameAnnotators(library: Library): Promise<string[]> {
  const known = await readSettings<string>(library, PERSON);
  const people = new Set((await listEpisodes(library)).flatMap((listing) => Object.keys(listing.people)));
  return [...new Set([...people].flatMap((id) => known.get(id) || []))].sort();
}

/** With the library's frozen sets and scores for the pairs' languages, unless others are given. */
export async function buildFromBatches(
  library: Library,
  { sets, usesStoredSets = true, keepsOrder, ...build }: BuildRequest,
): ReturnType<typeof buildCorpus> {
  const stored = await readSettings<string | null>(library, CORPUS_KEYS.sets);
  function frozen(languages: Pair<string>): Sets | undefined {
    const json = usesStoredSets && stored.get(languagePairOf(languages));
    return sets ?? (json ? parseSets(json) : undefined);
  }
  async function* readBatches(): AsyncGenerator<Batch | Examined> {
    let order: Pair<string> | undefined;
    for await (const batch of build.batches) {
      order ??= frozen(batch.languages)?.languages ?? batch.languages;
      const mayTurn = !keepsOrder && languagePairOf(order) === languagePairOf(batch.languages);
      yield mayTurn && !isExamined(batch) ? oriented(batch, order) : batch;
    }
  }
  return buildCorpus({
    given: storedScores(library),
    teacher: teacherFor(library),
    ...build,
    batches: readBatches(),
    frozen,
    credits: async (languages, pool) => ({
      annotators: build.settings.names ? await nameAnnotators(library) : undefined,
      quality: await describeQuality(library, languages, pool),
    }),
    readSource: async (sha256) => (await library.files.get(sha256))?.bytes ?? build.readSource?.(sha256),
  });
}

/** Without a destination, only counts. */
export async function buildLibrary(
  library: Library,
  languages: Pair<string>,
  settings: Settings,
  onProgress: OnProgress,
  destination?: Build['destination'],
  threads?: Build['threads'],
): ReturnType<typeof buildCorpus> {
  const reading = destination ? READING.building : READING.counting;
  const onRead = portion(onProgress, 0, reading);
  const teacher = teacherFor(library);
  return buildFromBatches(library, {
    teacher,
    // A release with no text needs a table's rows as they were imported.
    batches:
      destination && settings.standOff
        ? batchesOf(library, await idsIn(library, languages), languages, settings, onRead)
        : examineLibrary(library, languages, settings, onRead, threads, teacher),
    settings,
    spill: spillToBlob,
    destination,
    threads,
    onProgress: portion(onProgress, reading, 1),
  });
}

/** The frozen development and test sets, or else those that a build would draw now. */
export async function currentSets(
  library: Library,
  languages: Pair<string>,
  onProgress: OnProgress,
  threads?: Build['threads'],
): Promise<{ sets: Sets; isFrozen: boolean }> {
  const pair = languagePairOf(languages);
  const frozen = await readFrozenSets(library, pair);
  // Frozen pairs are looked for among all the others, so that they have their bookmarks and their present titles.
  const anyPair = frozen && { doubtful: true, songs: true, checks: [], minScore: 0 };
  const settings = { ...DEFAULTS, ...(await readChoices(library, pair)), ...anyPair };
  const ids = await idsIn(library, languages);
  if (frozen && !ids.length) return { sets: frozen, isFrozen: true };
  const batches = frozen
    ? batchesOf(library, ids, frozen.languages, settings, onProgress)
    : examineLibrary(library, languages, settings, onProgress, threads);
  return {
    sets: await findSets({
      batches,
      settings,
      spill: spillToBlob,
      threads,
      frozen: () => frozen,
      given: storedScores(library),
    }),
    isFrozen: !!frozen,
  };
}
