// From a batch of files to the episodes that they could make. Nothing is aligned or stored yet.
import type { Verdict } from '../align';
import { SIMILAR } from '../align/documents/similarity';
import { groupBy } from '../base/collections';
import { portion, type OnProgress } from '../base/progress';
import { inLibraryOrder } from '../model/episode';
import { bySide, SIDES, type Pair, type Side } from '../model/pair';
import type { ImportBatch } from './batch';
import { byIds, type FilePair, type ImportFile } from './file';
import { naturalOrder } from './names';
import { originalsOf } from './pairing/duplicates';
import { PairingEvidence } from './pairing/evidence';
import { findExcerpts } from './pairing/fit';
import { likelyLanguages } from './pairing/languages';
import { explainUnpaired, type Leftover } from './pairing/leftovers';
import { matchFiles, type FileMatch } from './pairing/matching';
import { strayTest } from './pairing/strays';
import { chooseTitles, type StoredTitle } from './pairing/titles';
import { findRecaps, findSeparateFiles, findTranslations, isBetterThanOwn } from './pairing/versions';

export interface PlanOptions {
  readonly languages?: Pair<string>;
  /** How alike two documents with unrelated names must be, from 0 to 1. */
  readonly threshold?: number;
  /** Files that the annotator paired, by id. */
  readonly chosen?: readonly Pair<number>[];
  /** Files that the annotator left out, by id. */
  readonly withheld?: readonly number[];
}

export interface ProposedEpisode {
  readonly series: string;
  readonly name: string;
  /** Each side's file, by id. A bilingual file is both. */
  readonly files: Pair<number>;
  readonly basis: FileMatch['basis'] | 'bilingual' | 'hand';
  readonly verdict: Verdict;
  readonly similarity?: number;
  /** Where the left file is bilingual and a separate file has the original too: the one that is not the right file. */
  readonly otherOriginal?: number;
}

export interface ImportPlan {
  readonly languages: Pair<string>;
  readonly threshold: number;
  /** In library order. */
  readonly episodes: readonly ProposedEpisode[];
  readonly leftovers: readonly Leftover[];
}

type Pairing = Omit<ProposedEpisode, 'series' | 'name' | 'files'> & {
  readonly pair: FilePair;
  /** For a second translation, the episode whose title it shares. */
  readonly first?: FilePair;
};

/** Of copies, the one to keep comes first: needing no conversion, with styles, and with the most dialogue. */
function bestFirst(files: readonly ImportFile[]): ImportFile[] {
  const total = (file: ImportFile, of: 'converted' | 'dialogue') =>
    [...file.tracks.values()].reduce((sum, track) => sum + Number(track[of]), 0);
  const ranked = files.map((file) => ({ file, converted: total(file, 'converted'), lines: total(file, 'dialogue') }));
  ranked.sort(
    (a, b) =>
      Number(b.file.timed) - Number(a.file.timed) ||
      a.converted - b.converted ||
      Number(b.file.format === 'ass') - Number(a.file.format === 'ass') ||
      b.lines - a.lines ||
      Number(!a.file.naming.episode) - Number(!b.file.naming.episode) ||
      a.file.path.length - b.file.path.length ||
      naturalOrder(a.file.path, b.file.path),
  );
  return ranked.map(({ file }) => file);
}

const evidenceByBatch = new WeakMap<ImportBatch, PairingEvidence>();

/** What is known of the batch's content in these languages, from one plan to the next. */
export function evidenceFor(batch: ImportBatch, languages: Pair<string>): PairingEvidence {
  if (evidenceByBatch.get(batch)?.languages.join() !== languages.join())
    evidenceByBatch.set(batch, new PairingEvidence(batch, languages));
  return evidenceByBatch.get(batch)!;
}

export const sortProposals = (proposals: readonly ProposedEpisode[]): ProposedEpisode[] =>
  proposals
    .map((proposal) => ({ proposal, id: '', series: proposal.series, name: proposal.name }))
    .sort(inLibraryOrder)
    .map(({ proposal }) => proposal);

/** New episodes join the series that `stored` episodes have. */
export async function planImport(
  batch: ImportBatch,
  options: PlanOptions = {},
  stored: readonly StoredTitle[] = [],
  onProgress: OnProgress = () => {},
): Promise<ImportPlan> {
  const { languages = likelyLanguages(batch.files), threshold = SIMILAR } = options;
  const evidence = evidenceFor(batch, languages);
  const files = bestFirst(batch.files);
  const originals = bySide((side) => originalsOf(files, languages[side]));
  /** The same for files, and for pairs, that say the same in both languages. */
  const contentKey = (pair: FilePair) => pair.map((file, side) => originals[side].get(file)?.id).join();

  const pairings: Pairing[] = [];
  for (const ids of options.chosen ?? []) {
    const pair = bySide((side) => batch.files[ids[side]]);
    if (!pair.every(({ tracks }, side) => tracks.has(languages[side]))) continue;
    pairings.push({ pair, basis: 'hand', verdict: ids[0] === ids[1] ? 'same' : await evidence.judge(pair) });
  }

  const reasons = new Map<ImportFile, Omit<Leftover, 'file'>>();
  const withheld = new Set(options.withheld);
  const isStray = strayTest(files);
  const wholes = findExcerpts(files);
  /** The file that stands for each content. */
  const firstWith = new Map<string, ImportFile>();
  for (const { pair } of pairings) {
    for (const file of pair) firstWith.set(contentKey([file, file]), file);
    firstWith.set(contentKey(pair), pair[0]);
  }
  const takenByHand = new Map(pairings.map(({ pair: [left] }) => [originals[0].get(left), left]));
  const sides: [ImportFile[], ImportFile[]] = [[], []];
  for (const file of files) {
    const key = contentKey([file, file]);
    const first = firstWith.get(key) ?? takenByHand.get(originals[0].get(file));
    const [isLeft, isRight] = languages.map((language) => file.tracks.has(language));
    if (!first) firstWith.set(key, file);
    if (file.garbled) reasons.set(file, { why: 'garbled' });
    else if (!isLeft && !isRight) reasons.set(file, { why: file.tracks.size ? 'language' : 'speechless' });
    else if (withheld.has(file.id)) reasons.set(file, { why: 'withheld' });
    else if (wholes.has(file)) reasons.set(file, { why: 'overlap', other: wholes.get(file)!.id });
    else if (first) reasons.set(file, { why: 'duplicate', other: first.id });
    else if (isStray(file)) reasons.set(file, { why: 'stray' });
    else if (isLeft && isRight) pairings.push({ pair: [file, file], basis: 'bilingual', verdict: 'same' });
    else sides[isLeft ? 0 : 1].push(file);
  }

  /** Sets aside those of a side's files that say what an episode's file says, or one that was left out, and gives the rest. */
  function withoutCopies(candidates: readonly ImportFile[], side: Side): ImportFile[] {
    const standing = [...[...withheld].map((id) => batch.files[id]), ...pairings.map(({ pair }) => pair[side])];
    const used = new Map(standing.map((file) => [originals[side].get(file), file.id]));
    return candidates.filter((file) => {
      const other = used.get(originals[side].get(file));
      if (other !== undefined) reasons.set(file, { why: 'duplicate', other });
      return other === undefined;
    });
  }

  for (const side of SIDES) {
    // A release may hold a track both in a bilingual file and by itself.
    sides[side] = withoutCopies(sides[side], side);
    // A whole episode has first choice of partner, before a file of its signs or a part of it.
    const dialogueOf = ({ tracks }: ImportFile) => tracks.get(languages[side])!.dialogue;
    sides[side].sort((a, b) => dialogueOf(b) - dialogueOf(a));
  }
  const { matches, refuted } = await matchFiles(sides, evidence, threshold, portion(onProgress, 0, 0.8));
  function overlapsOf(own: readonly ImportFile[], side: Side, episodes: readonly FilePair[]) {
    const taken = [...new Set(episodes.map((pair) => pair[side]))];
    return evidence.sameEpisodes(own, taken, side, portion(onProgress, 0.87 - 0.07 * side, 0.94 - 0.07 * side));
  }
  const proposed = [...pairings, ...matches].map(({ pair }) => pair);
  const onRight = await overlapsOf(sides[1], 1, proposed);
  const recaps = await findRecaps(matches, proposed, onRight, evidence);
  for (const match of matches) if (!recaps.has(match)) pairings.push(match);
  pairings.sort((a, b) => naturalOrder(a.pair[0].path, b.pair[0].path) || byIds(a.pair, b.pair));

  const pairs = pairings.map(({ pair }) => pair);
  const rights = new Set(pairs.map(([, right]) => right));
  const unpaired = bySide((side) => withoutCopies(sides[side], side));
  const overlaps = [
    await overlapsOf(unpaired[0], 0, pairs),
    onRight.filter(({ pair }) => rights.has(pair[1])),
  ] as const;

  const separateFiles = await findSeparateFiles(overlaps[1], evidence, portion(onProgress, 0.94, 1));
  for (const [at, pairing] of pairings.entries()) {
    const [left, right] = pairing.pair;
    const separate = separateFiles.get(left);
    if (left !== right && left.tracks.has(languages[1])) pairings[at] = { ...pairing, otherOriginal: left.id };
    else if (separate && pairing.basis === 'bilingual' && isBetterThanOwn(separate, left, languages[1])) {
      const pair = [left, separate] as const;
      pairings[at] = { pair, basis: 'content', verdict: await evidence.judge(pair), otherOriginal: left.id };
    } else if (separate) pairings[at] = { ...pairing, otherOriginal: separate.id };
  }
  const firsts = pairings.map(({ pair }) => pair);
  for (const translation of await findTranslations(overlaps[0], firsts, evidence))
    pairings.push({ ...translation, basis: 'content', verdict: await evidence.judge(translation.pair) });

  const explained = explainUnpaired(unpaired.flat(), overlaps, refuted, languages);
  for (const { file, ...reason } of explained) reasons.set(batch.files[file], reason);
  const used = new Set(pairings.flatMap(({ pair }) => pair));
  const leftovers = batch.files.flatMap((file) => (used.has(file) ? [] : { file: file.id, ...reasons.get(file)! }));

  // A copy's name is one more spelling of its episode's series.
  const copies = groupBy(leftovers, ({ why, other }) => (why === 'duplicate' || why === 'covered') && other);
  const copiesOf = ({ id }: ImportFile) => copies.get(id)?.map(({ file }) => batch.files[file]) ?? [];
  const titles = chooseTitles(
    pairings.map(({ pair, first = pair }) => ({ pair: first, copies: [...new Set(pair)].flatMap(copiesOf) })),
    stored,
  );
  const episodes = pairings.map(({ pair, first: _, ...grounds }, at) => ({
    ...titles[at],
    ...grounds,
    files: bySide((side) => pair[side].id),
  }));
  onProgress(1, 1);
  return { languages, threshold, episodes: sortProposals(episodes), leftovers };
}
