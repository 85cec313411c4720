// The work of `awase corpus`.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { causeOf, Problem } from '../base/errors';
import { formatCount, plural } from '../base/message';
import type { BuildResult } from '../corpus/build/manifest';
import { cautionsOf, STEP_NAMES } from '../corpus/build/messages';
import { messages } from '../corpus/messages';
import { CHECKS, type CheckName, type Settings } from '../corpus/settings';
import { parseSets, type Sets } from '../formats/training/sets';
import type { InputFile } from '../model/input';
import type { Pair } from '../model/pair';
import type { Unit } from '../sentences/unit';
import { buildFromBatches } from '../services/corpus/build';
import { readTags } from '../services/corpus/settings';
import { inputsAt } from './inputs';
import { scratchLibrary } from './library';
import { readPairs } from './sources';
import { note, noteLeftOut, progress, refuse } from './terminal';
import { Workspace } from './workspace';

export interface CorpusOptions extends Pick<Settings, 'seed' | 'size' | 'minLength' | 'format' | 'tokens'> {
  out: string;
  all?: boolean;
  unit: Unit;
  languages?: Pair<string>;
  keep?: CheckName[];
  checkedOnly?: boolean;
  holdOut?: string[];
  freeze?: string;
  reverse?: boolean;
  tags?: boolean;
  tag?: Settings['tags'];
}

const settingsOf = (options: CorpusOptions, storedTags: NonNullable<Settings['tags']>): Settings => ({
  doubtful: options.all ?? false,
  checks: CHECKS.filter((name) => !options.keep?.includes(name)),
  seed: options.seed,
  size: options.size,
  minLength: options.minLength,
  checkedOnly: options.checkedOnly ?? false,
  heldSeries: options.holdOut ?? [],
  format: options.format,
  tokens: options.tokens,
  reverse: options.reverse ?? false,
  tags: options.tags || options.tag ? [...new Map([...storedTags, ...(options.tag ?? [])])] : undefined,
});

function tell(outcome: BuildResult, options: CorpusOptions): void {
  const { census, split, sets, isFrozen } = outcome;
  const { unpaired } = census.leftOut;
  note(`${plural(census.read, 'pair')} read.`);
  noteLeftOut(census.leftOut);
  if (unpaired) note(`${plural(unpaired, 'row')} with one side empty left out.`);
  for (const name of CHECKS) {
    const { removed, examples } = census.findings[name];
    if (!removed) continue;
    const first = `${examples[0].episode}, row ${examples[0].row + 1}`;
    note(`${STEP_NAMES[name].en}: ${formatCount(removed)} removed (see ${first}); --keep ${name} keeps them.`);
  }
  if (census.duplicates) note(`${plural(census.duplicates, 'duplicate')} removed.`);
  if (split.overlap)
    note(`${plural(split.overlap, 'pair')} removed for sharing a side with the development or test set.`);
  if (split.heldSeries) note(`${plural(split.heldSeries, 'pair')} of held-out series not used.`);
  for (const [series] of options.tag ?? [])
    if (!census.bySeries.has(series)) note(`There is no series “${series}” to tag.`);
  if (isFrozen) note('The development and test sets are the frozen ones; options for drawing them had no effect.');
  for (const caution of cautionsOf(outcome)) note(caution.en);
  note(
    `Wrote ${formatCount(split.train)} training, ${formatCount(sets.dev.length)} development and ${formatCount(sets.test.length)} test pairs.`,
  );
}

const BUILT_FILE = /^(manifest\.json$|(train|dev|test)\.)/;

/** A folder that is read may hold the last build, which is no source; any other source must not be written over. */
async function sourcesAt(paths: string[], { out, freeze }: CorpusOptions): Promise<InputFile[]> {
  const isInTheWay = (path: string) => resolve(dirname(path)) === resolve(out) && BUILT_FILE.test(basename(path));
  const inputs = await inputsAt(paths);
  const atRisk = (existsSync(join(out, 'manifest.json')) ? paths : inputs.map(({ path }) => path)).find(isInTheWay);
  if (atRisk) throw new Problem(messages.inTheWay(atRisk));
  return inputs.filter(({ path }) => !isInTheWay(path) && !(freeze && resolve(path) === resolve(freeze)));
}

export async function build(paths: string[], options: CorpusOptions): Promise<void> {
  const { out, freeze, languages } = options;
  let saved: Sets | undefined;
  try {
    saved = freeze && existsSync(freeze) ? parseSets(await readFile(freeze, 'utf8')) : undefined;
  } catch (error) {
    return refuse(freeze!, causeOf(error));
  }
  const inputs = await sourcesAt(paths, options);
  const library = scratchLibrary();
  const batches = await readPairs(library, inputs, { doubtful: options.all, unit: options.unit, languages });
  const settings = settingsOf(options, await readTags(library));
  const workspace = new Workspace(out);
  const outcome = await buildFromBatches(
    library,
    { batches, settings, destination: workspace, onProgress: progress('Writing') },
    saved,
  );
  if (freeze && !saved) {
    await writeFile(freeze, JSON.stringify(outcome.sets));
    note(`${freeze} did not exist, so this build's sets are now frozen in it.`);
  }
  workspace.publish();
  tell(outcome, options);
}
