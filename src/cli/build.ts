// The work of `awase corpus`.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { buildCorpus } from '../corpus/build';
import type { Outcome } from '../corpus/build/manifest';
import { CHECK_NAMES, shortfallOf } from '../corpus/phrases';
import { CHECKS, type Settings } from '../corpus/settings';
import { parseSets } from '../formats/training/sets';
import { causeOf, counted, figure } from '../model/phrase';
import type { CorpusOptions } from './corpus';
import { pairsAt } from './pairs';
import { note, progress, refuse } from './terminal';
import { Workspace } from './workspace';

const settingsOf = (options: CorpusOptions): Settings => ({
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
  tags: options.tag ?? (options.tags ? [] : undefined),
});

function tell(outcome: Outcome): void {
  const { census, split, sets, settings } = outcome;
  const { doubtful, unpaired } = census.leftOut;
  note(`${counted(census.read, 'pair')} read.`);
  if (doubtful) note(`${counted(doubtful, 'doubtful pair')} left out; --all includes them.`);
  if (unpaired) note(`${counted(unpaired, 'row')} with one side empty left out.`);
  for (const name of CHECKS) {
    const { removed } = census.findings[name];
    if (removed) note(`${CHECK_NAMES[name].en}: ${figure(removed)} removed; --keep ${name} keeps them.`);
  }
  if (census.duplicates) note(`${counted(census.duplicates, 'duplicate')} removed.`);
  if (split.overlap)
    note(`${counted(split.overlap, 'pair')} removed for sharing a side with the development or test set.`);
  if (split.heldSeries) note(`${counted(split.heldSeries, 'pair')} of held-out series not used.`);
  for (const [series] of settings.tags ?? [])
    if (!census.bySeries.has(series)) note(`There is no series “${series}” to tag.`);
  const shortfall = shortfallOf(outcome);
  if (shortfall) note(shortfall.en);
  note(
    `Wrote ${figure(split.train)} training, ${figure(sets.dev.length)} development and ${figure(sets.test.length)} test pairs.`,
  );
}

export async function build(paths: string[], options: CorpusOptions): Promise<void> {
  const { out, freeze, languages } = options;
  let frozen;
  try {
    frozen = freeze && existsSync(freeze) ? parseSets(await readFile(freeze, 'utf8')) : undefined;
  } catch (error) {
    return refuse(freeze!, causeOf(error));
  }
  const settings = settingsOf(options);
  const workspace = new Workspace(out);
  const { shelve, create } = workspace;
  const batches = pairsAt(paths, { doubtful: settings.doubtful, languages });
  const outcome = await buildCorpus({ batches, settings, frozen, shelve, create, report: progress('Writing') });
  if (freeze && !frozen) await writeFile(freeze, JSON.stringify(outcome.sets));
  workspace.publish();
  tell(outcome);
}
