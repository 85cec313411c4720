// The work of `awase corpus`.
import { existsSync, openAsBlob } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isEqual } from '../base/equal';
import { causeOf, Problem } from '../base/errors';
import { plural } from '../base/message';
import { CARD, PLACES } from '../corpus/build/output';
import { parseManifest, type RecordedBuild } from '../corpus/build/read-manifest';
import type { BuildResult } from '../corpus/build/result';
import { messages } from '../corpus/messages';
import { DEFAULTS, EVERY_SERIES, type About, type Settings } from '../corpus/settings';
import { isTableFile } from '../corpus/stand-off/file';
import { messages as scoreMessages } from '../formats/scores/messages';
import { parseSets, type Sets } from '../formats/training/sets';
import { learnedFrom } from '../learning/messages';
import type { InputFile } from '../model/input';
import type { Pair } from '../model/pair';
import { buildFromBatches } from '../services/corpus/build';
import { FORM_SETTINGS, rebuildCorpus, sourceReader } from '../services/corpus/rebuild';
import { readAbout, readTags } from '../services/corpus/settings';
import type { Library } from '../services/library';
import type { EncodingChoice } from './encoding';
import { inputsAt } from './inputs';
import { builtFileIds, readLastBuild } from './last-build';
import { commandTeacher, lessonsAt } from './learning';
import { scratchLibrary } from './library';
import { isStream, targetOf } from './out-file';
import { Replacement } from './replacement';
import { reportBuild, reportRebuild } from './report';
import { fileId, isInside, isSameFile } from './same-file';
import { openScores, scoresFor, thresholdOn } from './scores';
import { readPairs } from './sources';
import { FileError, note, progress, refuseFile } from './terminal';
import { commandThreads } from './threads';
import { Workspace } from './workspace';

export interface CorpusRequest {
  readonly out: string;
  readonly from?: string;
  readonly freeze?: string;
  readonly scores?: string;
  readonly learnFrom?: readonly string[];
  readonly languages?: Pair<string>;
  readonly encoding?: readonly EncodingChoice[];
  readonly jobs?: number;
  readonly verbose?: boolean;
  /** Only those that the options set. */
  readonly chosen: Partial<Settings>;
}

/** The options over the manifest's settings or else the defaults. A series' tag and description add to a backup's. */
async function mergeSettings(library: Library, chosen: Partial<Settings>, recorded?: Settings): Promise<Settings> {
  const tags = chosen.tags && [...new Map([...(recorded?.tags ?? (await readTags(library))), ...chosen.tags])];
  const about = new Map<string, About>(recorded?.about ?? (await readAbout(library)));
  for (const [series, given] of chosen.about ?? []) about.set(series, { ...about.get(series), ...given });
  return { ...(recorded ?? DEFAULTS), ...chosen, tags: tags ?? recorded?.tags, about: [...about] };
}

/** A folder that is read may hold the last build, which is no source; any other source must not be written over. */
async function sourcesAt(
  paths: string[],
  { out, freeze, from, scores, encoding }: CorpusRequest,
): Promise<InputFile[]> {
  const built = builtFileIds(out);
  const inputs = await inputsAt(paths, encoding);
  const named = readLastBuild(out) ? paths : inputs.map(({ path }) => path);
  const atRisk = named.find((path) => built.has(fileId(path)));
  if (atRisk) throw new Problem(messages.inTheWay(atRisk));
  // An export with scores added may be given as both.
  const own = [freeze, from, !paths.includes(scores ?? '') && scores].flatMap((path) => (path && fileId(path)) || []);
  const passedOver = new Set([...built, ...own]);
  const isCard = (path: string): boolean => basename(path).startsWith('README.') && isSameFile(dirname(path), out);
  return inputs.filter(({ path }) => !(passedOver.size && passedOver.has(fileId(path))) && !isCard(path));
}

/** A build that was given one of the last build's sources, and could not read it, must not take its place. */
function checkNoSourceLost(out: string, given: readonly string[], { stats }: BuildResult): void {
  if (!process.exitCode) return;
  const read = new Set(stats.sources.flatMap(({ files }) => files.map(({ name }) => name)));
  const lastSources = new Set(readLastBuild(out)?.sources.map(({ name }) => name));
  const lost = given.find((path) => lastSources.has(basename(path)) && !read.has(basename(path)));
  if (lost) throw new Problem(messages.sourceLost(lost));
}

/** A failure names the file. */
async function readSaved<T>(path: string, parse: (text: string) => T): Promise<T> {
  const text = await readFile(path, 'utf8');
  try {
    return parse(text);
  } catch (error) {
    const cause = causeOf(error);
    throw new Problem({ ...cause, en: `${path}: ${cause.en}` });
  }
}

/** An empty file holds no sets: it was made ready for them, or is what a full disk left. */
const readFrozen = async (path?: string): Promise<Sets | undefined> =>
  path && existsSync(path) ? readSaved(path, (json) => (json.trim() ? parseSets(json) : undefined)) : undefined;

async function rebuild(
  inputs: InputFile[],
  recorded: RecordedBuild,
  from: string,
  { out, chosen }: CorpusRequest,
): Promise<void> {
  const folder = dirname(from);
  if (isSameFile(folder, out)) throw new Problem(messages.inTheWay(from));
  const [places, card] = await Promise.all(
    [PLACES, CARD].map((name) => (existsSync(join(folder, name)) ? openAsBlob(join(folder, name)) : undefined)),
  );
  if (!places) throw new Problem(messages.changedPlaces);
  const workspace = new Workspace(out, new Replacement(inputs.map(({ path }) => path)));
  const missing = await rebuildCorpus(
    { recorded, places, card, form: chosen },
    inputs,
    workspace,
    progress('Rebuilding'),
  );
  for (const file of missing)
    refuseFile(file.name, isTableFile(file) ? messages.missingRows : messages.missingSource(file.sha256));
  if (missing.length) return note(`${plural(missing.length, 'source file')} missing, so nothing was written.`);
  workspace.publish();
  const proof = Object.keys(chosen).length ? 'In the form of the release, every' : 'Every';
  note(`Rebuilt the corpus. ${proof} file has the checksum that the manifest gives.`);
}

export async function build(paths: string[], request: CorpusRequest): Promise<void> {
  const { out, freeze, from, chosen } = request;
  const recorded = from ? await readSaved(from, parseManifest) : undefined;
  const saved = await readFrozen(freeze);
  const inputs = await sourcesAt(paths, request);
  const keepsPairs = Object.keys(chosen).every((name) => FORM_SETTINGS.some((form) => form === name));
  if (recorded?.rebuilds && keepsPairs) return rebuild(inputs, recorded, from!, request);
  const { standOff = false } = chosen;
  if (standOff && freeze && isInside(out, targetOf(freeze))) throw new Problem(messages.textBesideRelease(freeze));

  const given = request.scores === undefined ? undefined : await openScores(request.scores);
  const threshold = chosen.minScore !== undefined && { minScore: thresholdOn(given, chosen.minScore) };
  const library = scratchLibrary();
  // An earlier version's build is made again as it was, unless options make it another.
  const ids = !recorded || recorded.settings.ids || Object.keys(chosen).length > 0 || given !== undefined;
  const { doubtful, unit, minConfidence } = { ...(recorded?.settings ?? DEFAULTS), ...chosen };
  const languages = request.languages ?? recorded?.languages;
  const lessons = await lessonsAt(request.learnFrom);
  const teacher = commandTeacher(library, lessons);
  const batches = await readPairs(library, inputs, {
    doubtful,
    unit,
    minConfidence,
    languages,
    ids,
    teacher,
    jobs: request.jobs,
    verbose: request.verbose,
  });
  const read = [...inputs.map(({ path }) => path), ...(lessons?.paths ?? []), request.scores, saved && freeze];
  const replacement = new Replacement(read.filter((path) => path !== undefined));
  const workspace = new Workspace(out, replacement);
  const result = await buildFromBatches(library, {
    batches,
    settings: await mergeSettings(library, { ...chosen, ...threshold, ids, standOff }, recorded?.settings),
    sets: saved,
    given: scoresFor(library, given, recorded),
    usesStoredSets: recorded?.isFrozen ?? true,
    keepsOrder: languages !== undefined,
    spill: workspace.spill,
    threads: commandThreads(request.jobs),
    teacher,
    destination: workspace,
    readSource: sourceReader(inputs),
    onProgress: progress('Writing'),
  });
  if (recorded?.isFrozen && !result.isFrozen) throw new Problem(messages.needsFrozen);
  if (recorded?.learned && !isEqual(recorded.learned, result.manifest!.learned))
    throw new FileError(
      from!,
      `${learnedFrom(recorded.learned).en}, which this build lacks. Give them with --learn-from.`,
    );
  if (given && !result.scores?.given?.used) throw new Problem(scoreMessages.noneKnown);
  checkNoSourceLost(out, [...paths, ...inputs.map(({ path }) => path)], result);
  const freezes = freeze && !saved;
  if (freezes && isStream(freeze)) await writeFile(freeze, JSON.stringify(result.sets));
  else if (freezes) replacement.create(targetOf(freeze))(JSON.stringify(result.sets));
  workspace.publish();
  if (freezes) note(`${freeze} did not exist, so this build's sets are now frozen in it.`);

  for (const [series] of [...(chosen.tags ?? []), ...(chosen.about ?? [])])
    if (series !== EVERY_SERIES && !result.stats.bySeries.has(series)) note(`There is no series “${series}”.`);
  reportBuild(result);
  if (recorded) reportRebuild(result.manifest!, recorded);
}
