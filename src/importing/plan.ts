// From a heap of files to the episodes that they could make. Nothing is aligned or stored yet.
import type { Verdict } from '../align';
import type { OnProgress } from '../base/progress';
import { inLibraryOrder } from '../model/episode';
import { bySide, SIDES, type Pair } from '../model/pair';
import type { ImportBatch, Surveyed } from './batch';
import { originalsOf } from './pairing/duplicates';
import { evidenceIn } from './pairing/evidence';
import { likelyLanguages } from './pairing/languages';
import { match, type Couple, type Match } from './pairing/matching';
import { titlesOf } from './pairing/titles';

export interface PlanOptions {
  readonly languages?: Pair<string>;
  /** How alike two documents with unrelated names must be, from 0 to 1. */
  readonly threshold?: number;
  /** Files that the annotator paired, by id. */
  readonly chosen?: readonly Pair<number>[];
  /** Files that the annotator left out, by id. */
  readonly withheld?: readonly number[];
}

export interface Proposal {
  readonly series: string;
  readonly name: string;
  /** Each side's file, by id. A bilingual file is both. */
  readonly files: Pair<number>;
  readonly basis: Match['basis'] | 'bilingual' | 'hand';
  readonly verdict: Verdict;
  readonly similarity?: number;
}

export interface Leftover {
  readonly file: number;
  readonly why: 'duplicate' | 'different' | 'alone' | 'language' | 'speechless' | 'garbled' | 'withheld';
  /** The file that it copies, or that its name wrongly paired it with. */
  readonly other?: number;
}

export interface Plan {
  readonly languages: Pair<string>;
  readonly threshold: number;
  /** In library order. */
  readonly episodes: readonly Proposal[];
  readonly leftovers: readonly Leftover[];
}

type Pairing = Omit<Proposal, 'series' | 'name' | 'files'> & { readonly couple: Couple };

const byPath = new Intl.Collator('en', { numeric: true }).compare;

/** Of copies, the one to keep comes first: needing no conversion, with styles, and with the most dialogue. */
function inOrderOfWorth(files: readonly Surveyed[]): Surveyed[] {
  const total = (file: Surveyed, of: 'converted' | 'dialogue') =>
    [...file.voices.values()].reduce((sum, voice) => sum + Number(voice[of]), 0);
  return files.toSorted(
    (a, b) =>
      Number(b.timed) - Number(a.timed) ||
      total(a, 'converted') - total(b, 'converted') ||
      Number(b.format === 'ass') - Number(a.format === 'ass') ||
      total(b, 'dialogue') - total(a, 'dialogue') ||
      Number(!a.naming.episode) - Number(!b.naming.episode) ||
      a.path.length - b.path.length ||
      byPath(a.path, b.path),
  );
}

export async function planImport(
  batch: ImportBatch,
  options: PlanOptions = {},
  onProgress: OnProgress = () => {},
): Promise<Plan> {
  const { languages = likelyLanguages(batch.files), withheld = [] } = options;
  const chosen = (options.chosen ?? []).filter((ids) =>
    ids.every((id, side) => batch.files[id].voices.has(languages[side])),
  );
  const evidence = evidenceIn(batch, languages, options.threshold);
  const files = inOrderOfWorth(batch.files);
  const originals = bySide((side) => originalsOf(files, languages[side]));
  /** The same for files, and for couples, that say the same in both languages. */
  const contentKey = (couple: Couple) => couple.map((file, side) => originals[side].get(file)?.id).join();

  const pairings: Pairing[] = [];
  for (const ids of chosen) {
    const couple = bySide((side) => batch.files[ids[side]]);
    pairings.push({ couple, basis: 'hand', verdict: ids[0] === ids[1] ? 'same' : await evidence.judge(couple) });
  }

  const firstWith = new Map(chosen.flat().map((id) => [contentKey([batch.files[id], batch.files[id]]), id]));
  const sides: Pair<Surveyed[]> = [[], []];
  for (const file of files) {
    const key = contentKey([file, file]);
    if (firstWith.has(key)) continue;
    firstWith.set(key, file.id);
    if (withheld.includes(file.id)) continue;
    const speaks = bySide((side) => file.voices.has(languages[side]));
    if (speaks[0] && speaks[1]) pairings.push({ couple: [file, file], basis: 'bilingual', verdict: 'same' });
    else sides[speaks.indexOf(true)]?.push(file);
  }

  // A whole episode has first choice of partner, before a file of its signs or a part of it.
  for (const side of SIDES) {
    const dialogueOf = ({ voices }: Surveyed) => voices.get(languages[side])!.dialogue;
    sides[side].sort((a, b) => dialogueOf(b) - dialogueOf(a));
  }
  const { matches, refuted } = await match(sides, evidence, onProgress);
  // A release may hold an episode both as one bilingual file and as a file for each language.
  const taken = new Set(pairings.map(({ couple }) => contentKey(couple)));
  pairings.push(...matches.filter(({ couple }) => !taken.has(contentKey(couple))));
  pairings.sort((a, b) => byPath(a.couple[0].path, b.couple[0].path));

  const used = new Set(pairings.flatMap(({ couple }) => couple));
  const usedFor = bySide(
    (side) => new Map(pairings.map(({ couple }) => [originals[side].get(couple[side]), couple[side].id])),
  );
  function leftoverOf(file: Surveyed): Omit<Leftover, 'file'> {
    const side = languages.findIndex((language) => file.voices.has(language));
    if (file.garbled) return { why: 'garbled' };
    if (side < 0) return { why: file.voices.size ? 'language' : 'speechless' };
    if (withheld.includes(file.id)) return { why: 'withheld' };
    const first = firstWith.get(contentKey([file, file]));
    const copied = first === file.id ? usedFor[side].get(originals[side].get(file)) : first;
    if (copied !== undefined) return { why: 'duplicate', other: copied };
    const other = refuted.find((couple) => couple[side] === file && !used.has(couple[1 - side]))?.[1 - side];
    return other ? { why: 'different', other: other.id } : { why: 'alone' };
  }

  const titles = titlesOf(pairings.map(({ couple }) => couple));
  const episodes = pairings
    .map(({ couple, ...grounds }, at) => ({ ...titles[at], ...grounds, files: bySide((side) => couple[side].id) }))
    .sort((a, b) => inLibraryOrder({ ...a, id: '' }, { ...b, id: '' }));
  const leftovers = batch.files
    .filter((file) => !used.has(file))
    .map((file) => ({ file: file.id, ...leftoverOf(file) }));
  return { languages, threshold: evidence.threshold, episodes, leftovers };
}
