// A build makes three passes, and none holds the corpus's text in memory:
//
//   examine and filter (songs, normalising, rules, checks, scores) → draw the sets → assign each pair → write the files
import { Problem } from '../../base/errors';
import { portion, type OnProgress } from '../../base/progress';
import type { GivenScores } from '../../formats/scores';
import { removedHead } from '../../formats/training/removed';
import type { Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { loadScoring, scorePairs, type Score } from '../../score';
import { workAhead } from '../ahead';
import { inOrderOf, type Batch } from '../batch';
import { messages } from '../messages';
import type { EpisodeSize } from '../quality';
import type { Helpers } from '../scores';
import { drawSets } from '../sets/draw';
import { locateSets } from '../sets/locate';
import { SetMembers, type Member } from '../sets/members';
import { findRejected } from '../sets/rejected';
import { canEstimateGood, thresholdOf, writesIds, type Settings } from '../settings';
import { Locator, type ReadSource } from '../stand-off/locator';
import { assignPairs, type Assigned } from './assign';
import { writeCard, type Credits } from './card';
import { examineAhead, type Examined } from './examine';
import { PairFilter } from './filter';
import { buildManifest, manifestText, type Manifest } from './manifest';
import { CARD, MANIFEST, Output, PLACES, REMOVED, type Destination } from './output';
import { placeBatches } from './place';
import { PunctuationStep, punctuationTasks } from './punctuation';
import { removedLines } from './removed';
import type { BuildResult } from './result';
import { SpilledBatch, type Spill } from './spill';
import { SetsWriter } from './write';

export interface Build extends Helpers {
  /** All of one language pair, in one order. */
  readonly batches: AsyncIterable<Batch | Examined>;
  readonly settings: Settings;
  readonly spill: Spill;
  readonly frozen?: (languages: Pair<string>) => Sets | undefined;
  /** Someone else's scores, in place of Awase's own. */
  readonly given?: (languages: Pair<string>) => Promise<GivenScores | undefined>;
  /** Without one, the build only counts. */
  readonly destination?: Destination;
  readonly credits?: (languages: Pair<string>, episodes: readonly EpisodeSize[]) => Promise<Credits>;
  /** A stand-off release needs it. */
  readonly readSource?: ReadSource;
  /** Of the later passes: the first goes at the pace of `batches`. */
  readonly onProgress?: OnProgress;
}

/** A release with no text could not list them. */
const listsRemoved = ({ destination, settings }: Build): boolean => !!destination && settings.ids && !settings.standOff;

async function filterFor({ settings, given, frozen }: Build, languages: Pair<string>): Promise<PairFilter> {
  const sets = frozen?.(languages);
  return new PairFilter(
    languages,
    settings,
    await given?.(languages),
    sets && new SetMembers(inOrderOf(sets, languages)),
  );
}

async function filterAll(build: Build, locator?: Locator) {
  const { batches, settings, spill } = build;
  const spilled: SpilledBatch[] = [];
  let start: { languages: Pair<string>; filter: PairFilter } | undefined;
  const sizes: EpisodeSize[] = [];
  for await (const batch of examineAhead(batches, settings, build, locator?.note.bind(locator))) {
    const { head, languages, madeWith, size } = batch;
    start ??= { languages, filter: await filterFor(build, languages) };
    spilled.push(new SpilledBatch(batch, start.filter.run(batch), spill));
    sizes.push({ id: head.id, series: head.series, madeWith, size });
  }
  if (!start?.filter.stats.read) throw new Problem(messages.noPairs(start?.filter.stats.leftOut.doubtful));
  const { stats, matcher } = start.filter;
  const mean = Math.round((1000 * stats.good) / (stats.kept || 1)) / 1000;
  const good = canEstimateGood(start.languages) ? mean : undefined;
  const scores = settings.ids ? { threshold: thresholdOf(settings), good, given: matcher?.counts } : undefined;
  return { spilled, sizes, languages: start.languages, stats, scores };
}

async function filterAndDraw(build: Build, locator?: Locator) {
  const { languages, ...filtered } = await filterAll(build, locator);
  const { spilled, stats } = filtered;
  const frozen = build.frozen?.(languages);
  if (frozen) return { ...filtered, ...(await locateSets(inOrderOf(frozen, languages), spilled)), isFrozen: true };
  const missing = build.settings.heldSeries.find((series) => !stats.bySeries.has(series));
  if (missing !== undefined) throw new Problem(messages.noSeries(missing, [...stats.bySeries.keys()]));
  return {
    ...filtered,
    ...(await drawSets(spilled, languages, build.settings, stats.kept)),
    isFrozen: false,
  };
}

/** The sets alone, which take only the first pass. */
export const findSets = async (build: Build): Promise<Sets> => (await filterAndDraw(build)).sets;

/** A stand-off release has the checksums of the sets' files, and not the files. */
const measuringOnly = (destination: Destination): Destination => ({
  create: () => () => {},
  sha256: () => destination.sha256(),
});

async function writeFiles(
  result: BuildResult,
  assigned: Assigned,
  sizes: readonly EpisodeSize[],
  build: Build & { destination: Destination },
  locator?: Locator,
): Promise<Manifest> {
  const { destination, credits, onProgress } = build;
  const { languages } = result.sets;
  const output = new Output(destination);
  const data = locator ? new Output(measuringOnly(destination)) : output;
  const places = locator && output.open(PLACES);
  const writer = new SetsWriter(data, languages, result.settings);
  const removed = listsRemoved(build) ? output.open(REMOVED) : undefined;
  removed?.(removedHead(languages));
  const given = assigned.absent.length ? await build.given?.(languages) : undefined;
  if (assigned.absent.length) await loadScoring(languages);
  const scoreAbsent = ({ id = '', texts }: Member): Score =>
    given?.byId.has(id) ? { score: given.byId.get(id)! } : scorePairs(languages, [texts])[0];
  // A release may be rebuilt in a format that has them.
  const withIds = locator ? result.settings.ids : writesIds(result.settings);
  const punctuating = new PunctuationStep(languages, result.settings.punctuate);
  let done = 0;
  const punctuated = workAhead(
    punctuationTasks,
    placeBatches(assigned, withIds, scoreAbsent),
    build.threads,
    async ([bare, batch, texts], poolFor) => ({
      placed: await punctuating.run(bare, batch, texts, poolFor),
      batch,
      texts,
    }),
  );
  for await (const { placed, batch, texts } of punctuated) {
    writer.write(placed);
    if (batch && texts) removed?.(removedLines(batch, texts, assigned.byBatch.get(batch)!));
    if (locator && placed.pairs.length) places!(await locator.locate(placed, languages, batch?.head));
    onProgress?.(done++, assigned.byBatch.size);
  }
  writer.end();

  const files = output.list();
  const punctuation = punctuating.record;
  const documents = result.settings.documents ? writer.documentCounts : undefined;
  output.open(CARD)(
    writeCard(buildManifest(result, { files, documents, punctuation }), await credits?.(languages, sizes)),
  );
  const manifest = buildManifest(result, {
    files: output.list(),
    rebuilds: locator && data.list(),
    documents,
    punctuation,
    learned: await build.teacher?.given(languages),
  });
  output.open(MANIFEST)(manifestText(manifest));
  return manifest;
}

export async function buildCorpus(build: Build): Promise<BuildResult & { readonly manifest?: Manifest }> {
  const { destination, onProgress } = build;
  const locator = destination && build.settings.standOff ? new Locator(build.spill, build.readSource) : undefined;
  const { spilled, sizes, found, ...drawn } = await filterAndDraw(build, locator);
  const settings = drawn.isFrozen ? { ...build.settings, heldSeries: drawn.sets.heldSeries } : build.settings;

  const assigning = destination ? 0.5 : 1;
  const assigned = await assignPairs(spilled, { sets: drawn.sets, found }, settings, portion(onProgress, 0, assigning));
  const result: BuildResult = {
    ...drawn,
    settings,
    rejected: drawn.isFrozen ? await findRejected({ sets: drawn.sets, found }, spilled, settings) : [],
    counts: { ...assigned.counts, frozenOnly: assigned.absent.length },
    episodes: spilled.filter(({ head, size }) => size && !head.isTable).length,
  };
  if (!destination) return result;
  const writing = { ...build, destination, onProgress: portion(onProgress, assigning, 1) };
  return { ...result, manifest: await writeFiles(result, assigned, sizes, writing, locator) };
}
