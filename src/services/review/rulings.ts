// Accepted texts reach the corpus, and leave it again. A ruling is written before its text goes in and after it comes
// out, so wherever the work is cut short, whatever is in the corpus can still be found and undone.
import { addTo } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import type { Signature } from '../../model/row';
import { casesIn, type Case } from '../../review/results/cases';
import { Rows } from '../../review/results/rows';
import { partKey } from '../../review/round/parts';
import { CHUNK, type LedRound, type Ruling } from '../../review/round/round';
import { laterThan } from '../../review/round/stamped';
import type { Library } from '../library';
import { patchEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { casesOf } from './cases';
import { mergeRoundParts, readPart } from './parts';
import { readChunk, readLedRound } from './reading';
import { holdSets } from './sets';
import { stage } from './stage';

interface Acceptance extends Pick<Case, 'number' | 'item'> {
  readonly text: string;
  readonly by: string;
}

function grouped<T, Key>(values: readonly T[], keysOf: (value: T) => readonly Key[]): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    for (const key of keysOf(value)) addTo(groups, key, value);
  }
  return groups;
}

async function rule(
  library: Library,
  round: string,
  rulings: readonly (readonly [item: number, ruling: Ruling])[],
): Promise<void> {
  for (const [chunk, ofChunk] of grouped(rulings, ([item]) => [Math.floor(item / CHUNK)])) {
    const key = partKey(chunk, 'rulings');
    const held = (await readPart(library, round, key))?.entries ?? {};
    const entries = ofChunk.map(([item, ruling]) => [item % CHUNK, [laterThan(held[item % CHUNK]?.[0]), ruling]]);
    await mergeRoundParts(library, [{ round, key, entries: Object.fromEntries(entries) }]);
  }
}

async function patchRows<T extends Pick<Case, 'item'>>(
  library: Library,
  round: LedRound,
  changes: readonly T[],
  change: (rows: Rows, what: T) => void,
  onProgress?: OnProgress,
): Promise<void> {
  const byEpisode = grouped(changes, ({ item }) => item.episodes ?? []);
  const episodes = (await listEpisodes(library)).filter(({ id, damaged }) => byEpisode.has(id) && !damaged);
  for (const [done, { id }] of episodes.entries()) {
    await patchEpisode(library, id, (episode) => {
      const rows = new Rows(episode, round);
      for (const what of byEpisode.get(id) ?? []) change(rows, what);
      return rows.patch();
    });
    onProgress?.(done + 1, episodes.length);
  }
}

export interface Applied {
  readonly count: number;
  /** Left alone, because their pairs have joined the development or test set since the round was drawn. */
  readonly spared: number;
}

async function accept(
  library: Library,
  round: LedRound,
  offered: readonly Acceptance[],
  onProgress?: OnProgress,
): Promise<Applied> {
  const isHeldOut =
    offered.length && round.plan.filter?.spareSets
      ? await holdSets(library, round.languages, stage(onProgress, 0, 2))
      : () => false;
  const accepted = offered.filter(({ item }) => !isHeldOut(item));
  await rule(
    library,
    round.id,
    offered.map(({ number, item, text }) => [number, !isHeldOut(item) && text]),
  );
  const at = Date.now();
  await patchRows(
    library,
    round,
    accepted,
    (rows, { item, text, by }) => rows.accept(item, { text, by, at }),
    stage(onProgress, 1, 2),
  );
  return { count: accepted.length, spared: offered.length - accepted.length };
}

async function undo(
  library: Library,
  round: LedRound,
  cases: readonly Pick<Case, 'number' | 'item' | 'ruling'>[],
  then: Ruling,
  signature: Signature,
  onProgress?: OnProgress,
): Promise<void> {
  const applied = cases.filter(({ ruling }) => ruling);
  await patchRows(
    library,
    round,
    applied,
    (rows, { item, ruling }) => rows.undo(item, ruling as string, signature),
    onProgress,
  );
  await rule(
    library,
    round.id,
    cases.map(({ number }) => [number, then]),
  );
}

/** Applies what the reviewers accepted, but for edits that lose something: those wait for the lead's word. */
export async function applyReady(library: Library, id: string, onProgress?: OnProgress): Promise<Applied> {
  const round = await readLedRound(library, id);
  const ready: Acceptance[] = [];
  for await (const cases of casesOf(library, round, stage(onProgress, 0, 2))) {
    for (const { number, item, proposals } of cases) {
      const proposal = proposals.find(({ outcome }) => outcome === 'ready');
      if (proposal) ready.push({ number, item, text: proposal.text, by: proposal.authors[0] });
    }
  }
  return accept(library, round, ready, stage(onProgress, 1, 2));
}

export async function undoAll(
  library: Library,
  id: string,
  signature: Signature,
  onProgress?: OnProgress,
): Promise<void> {
  const round = await readLedRound(library, id);
  const applied: Pick<Case, 'number' | 'item' | 'ruling'>[] = [];
  for await (const cases of casesOf(library, round, stage(onProgress, 0, 2))) {
    for (const { number, item, ruling, standing } of cases)
      if (standing === 'applied') applied.push({ number, item, ruling });
  }
  await undo(library, round, applied, null, signature, stage(onProgress, 1, 2));
}

/** The lead's word on one item: a text to put in, in place of any that was, or `false` for the original. */
export async function ruleOn(
  library: Library,
  id: string,
  number: number,
  text: string | false,
  signature: Signature,
): Promise<Applied> {
  const round = await readLedRound(library, id);
  const chunk = await readChunk(library, id, Math.floor(number / CHUNK));
  const found = casesIn(round, chunk, () => [])[number % CHUNK];
  await undo(library, round, [found], false, signature);
  const by = found.proposals.find((proposal) => proposal.text === text)?.authors[0] ?? signature.by;
  return accept(library, round, text ? [{ number, item: found.item, text, by }] : []);
}
