// A build makes three passes, and none holds the corpus's text in memory:
//
//   filter (songs, normalising, rules, checks) → draw the sets → assign each pair → write the files
import { Problem } from '../../base/errors';
import type { Threads } from '../../base/pool';
import { portion, type OnProgress } from '../../base/progress';
import { titleOf } from '../../formats/training/lines';
import type { Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { inOrderOf, isEpisode, type Batch } from '../batch';
import { messages } from '../messages';
import { drawSets } from '../sets/draw';
import { locateSets } from '../sets/locate';
import { writesIds, type Settings } from '../settings';
import { Locator, type ReadSource } from '../stand-off/locator';
import { assignPairs, type Assigned } from './assign';
import { writeCard, type Credits } from './card';
import { PairFilter } from './filter';
import { buildManifest, manifestText, type Manifest } from './manifest';
import { CARD, MANIFEST, Output, PLACES, type Destination } from './output';
import { placeBatches } from './place';
import type { BuildResult } from './result';
import { SpilledBatch, type Spill } from './spill';
import { checkAhead } from './tasks';
import { SetsWriter } from './write';

export interface Build {
  /** All of one language pair, in one order. */
  readonly batches: AsyncIterable<Batch>;
  readonly settings: Settings;
  readonly spill: Spill;
  readonly threads?: Threads;
  readonly frozen?: (languages: Pair<string>) => Sets | undefined;
  /** Without one, the build only counts. */
  readonly destination?: Destination;
  /** Asked for once all the batches have been read. */
  readonly credits?: (languages: Pair<string>) => Promise<Credits>;
  /** A stand-off release needs it. */
  readonly readSource?: ReadSource;
  /** Of the later passes: the first goes at the pace of `batches`. */
  readonly onProgress?: OnProgress;
}

async function filterAll({ batches, settings, spill, threads }: Build, locator?: Locator) {
  const spilled: SpilledBatch[] = [];
  let start: { languages: Pair<string>; filter: PairFilter } | undefined;
  for await (const { batch, unrelated } of checkAhead(batches, threads)) {
    const { id, series, sources, languages, part } = batch;
    start ??= { languages, filter: new PairFilter(languages, settings) };
    const head = { id, series, sources, episode: titleOf(batch), isTable: !isEpisode(batch), part };
    spilled.push(new SpilledBatch(head, start.filter.run(batch, unrelated), spill));
    await locator?.note(head, batch);
  }
  if (!start?.filter.stats.read) throw new Problem(messages.noPairs(start?.filter.stats.leftOut.doubtful));
  return { spilled, languages: start.languages, stats: start.filter.stats };
}

async function filterAndDraw(build: Build, locator?: Locator) {
  const { spilled, languages, stats } = await filterAll(build, locator);
  const frozen = build.frozen?.(languages);
  if (frozen) return { spilled, stats, ...(await locateSets(inOrderOf(frozen, languages), spilled)), isFrozen: true };
  const missing = build.settings.heldSeries.find((series) => !stats.bySeries.has(series));
  if (missing !== undefined) throw new Problem(messages.noSeries(missing, [...stats.bySeries.keys()]));
  return { spilled, stats, ...(await drawSets(spilled, languages, build.settings, stats.kept)), isFrozen: false };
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
  { destination, credits, onProgress }: Build & { destination: Destination },
  locator?: Locator,
): Promise<Manifest> {
  const { languages } = result.sets;
  const output = new Output(destination);
  const data = locator ? new Output(measuringOnly(destination)) : output;
  const places = locator && output.open(PLACES);
  const writer = new SetsWriter(data, languages, result.settings);
  let done = 0;
  for await (const [placed, batch] of placeBatches(assigned, writesIds(result.settings))) {
    writer.write(placed);
    if (locator && placed.pairs.length) places!(await locator.locate(placed, languages, batch?.head));
    onProgress?.(done++, assigned.byBatch.size);
  }
  writer.end();

  const dataFiles = data.list();
  const documents = result.settings.documents ? writer.documentCounts : undefined;
  output.open(CARD)(writeCard(buildManifest(result, { files: dataFiles, documents }), await credits?.(languages)));
  const manifest = buildManifest(result, { files: output.list(), rebuilds: locator && dataFiles, documents });
  output.open(MANIFEST)(manifestText(manifest));
  return manifest;
}

export async function buildCorpus(build: Build): Promise<BuildResult & { readonly manifest?: Manifest }> {
  const { destination, onProgress } = build;
  const locator = destination && build.settings.standOff ? new Locator(build.spill, build.readSource) : undefined;
  const { spilled, found, ...drawn } = await filterAndDraw(build, locator);
  const settings = drawn.isFrozen ? { ...build.settings, heldSeries: drawn.sets.heldSeries } : build.settings;

  const assigning = destination ? 0.5 : 1;
  const assigned = await assignPairs(spilled, { sets: drawn.sets, found }, settings, portion(onProgress, 0, assigning));
  const result: BuildResult = {
    ...drawn,
    settings,
    counts: { ...assigned.counts, frozenOnly: assigned.absent.length },
    episodes: spilled.filter(({ head, size }) => size && !head.isTable).length,
  };
  if (!destination) return result;
  const writing = { ...build, destination, onProgress: portion(onProgress, assigning, 1) };
  return { ...result, manifest: await writeFiles(result, assigned, writing, locator) };
}
