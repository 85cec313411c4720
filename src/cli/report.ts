// What `awase corpus` says of a finished build.
import { formatCount, formatPercent, plural } from '../base/message';
import type { Manifest } from '../corpus/build/manifest';
import { listCautions, STEP_NAMES } from '../corpus/build/messages';
import type { RecordedBuild } from '../corpus/build/read-manifest';
import type { BuildResult } from '../corpus/build/result';
import { FILTERS } from '../corpus/build/steps';
import { messages } from '../formats/scores/messages';
import { isUnit } from '../formats/scores/scale';
import { note, noteLeftOut } from './terminal';

function notePairs(count: number, text: string): void {
  if (count) note(`${plural(count, 'pair')} ${text}`);
}

function reportRules({ settings, stats }: BuildResult): void {
  stats.rules.forEach(({ flagged, removed, examples: [first] }, at) => {
    const after = first?.after ? ` → ${first.after.join(' | ')}` : '';
    const preview = first ? ` The first: ${first.texts.join(' | ')}${after}` : '';
    note(
      `Rule ${settings.rules[at].pattern}: ${formatCount(flagged - removed)} changed, ${formatCount(removed)} removed.${preview}`,
    );
  });
}

function reportGiven({ scores }: BuildResult): void {
  if (!scores?.given) return;
  const { threshold, given } = scores;
  const [low, high] = given.scale;
  note(`${given.name}: ${messages.matched(given).en}`);
  if (threshold && !isUnit(given.scale))
    note(`The threshold of ${threshold} is ${Number((low + threshold * (high - low)).toPrecision(4))} on its scale.`);
}

export function reportBuild(result: BuildResult): void {
  const { stats, counts, sets, settings, isFrozen, scores } = result;
  note(`${plural(stats.read, 'pair')} read.`);
  noteLeftOut(stats.leftOut);
  if (stats.leftOut.unpaired) note(`${plural(stats.leftOut.unpaired, 'row')} with one side empty left out.`);
  notePairs(stats.songs, 'of songs left out; --songs keeps them.');
  notePairs(stats.normalised, 'normalised; --no-normalise leaves them as they are.');
  reportRules(result);
  reportGiven(result);
  for (const name of FILTERS) {
    const { removed, examples } = stats.findings[name];
    if (!removed) continue;
    const first = `${examples[0].episode}, row ${examples[0].row + 1}`;
    const isByScore = name === 'score' || (name === 'meaning' && settings.minScore !== undefined);
    const option = isByScore ? '--min-score 0' : `--keep ${name}`;
    note(`${STEP_NAMES[name].en}: ${formatCount(removed)} removed (see ${first}); ${option} keeps them.`);
  }
  if (counts.duplicates) note(`${plural(counts.duplicates, 'duplicate')} removed.`);
  notePairs(counts.overlap, 'removed for sharing a side with the development or test set.');
  notePairs(counts.heldEpisodes, `of ${plural(sets.heldEpisodes?.length ?? 0, 'held-out episode')} not used.`);
  notePairs(counts.heldSeries, 'of held-out series not used.');
  notePairs(counts.nearDuplicates, 'removed as near-duplicates of those sets; --near-duplicates keeps them.');
  if (scores?.good !== undefined && stats.kept)
    note(`An estimated ${formatPercent(scores.good)} of the pairs that were kept are good.`);
  if (isFrozen) note('The development and test sets are the frozen ones; options for drawing them had no effect.');
  for (const caution of listCautions(result)) note(caution.en);
  const [train, dev, test] = [counts.train, sets.dev.length, sets.test.length].map(formatCount);
  note(
    `Wrote ${settings.standOff ? 'the places of ' : ''}${train} training, ${dev} development and ${test} test pairs.`,
  );
}

/** Whether a build came out as the manifest that it was made from says, and if not, what may be the cause. */
export function reportRebuild(manifest: Manifest, recorded: RecordedBuild): void {
  const written = new Set(manifest.files.map(({ sha256 }) => sha256));
  const differing = recorded.files.filter(({ sha256 }) => !written.has(sha256)).map(({ name }) => name);
  if (!differing.length) return note('Every file has the checksum that the manifest gives.');
  note(`These are not as in the manifest: ${differing.join(', ')}.`);
  const read = new Set(manifest.sources.flatMap(({ files }) => files.map(({ sha256 }) => sha256)));
  for (const name of new Set(recorded.sources.filter(({ sha256 }) => !read.has(sha256)).map((file) => file.name)))
    note(`${name}: This source of the manifest's is missing or has changed.`);
  if (recorded.awase !== manifest.awase) note(`The manifest was written by Awase ${recorded.awase}.`);
}
