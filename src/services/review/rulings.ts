// Accepted texts reach the corpus, and leave it again. A ruling is written before its text goes in and after it comes
// out, so wherever the work is cut short, whatever is in the corpus can still be found and undone.
import { addTo, groupBy, groupsOf } from '../../base/collections';
import { stage, type OnProgress } from '../../base/progress';
import type { Signature } from '../../model/row';
import { casesIn, type Case } from '../../review/results/cases';
import { Rows, type Fit } from '../../review/results/rows';
import { partKey } from '../../review/round/parts';
import { CHUNK, type LedRound, type Ruling } from '../../review/round/round';
import { laterThan } from '../../review/round/stamped';
import type { Library } from '../library';
import { storeEdits } from '../journal/write';
import { readEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { casesOf } from './cases';
import { mergeRoundParts, readPart } from './parts';
import { readChunk, readLedRound } from './reading';
import { holdSets } from './sets';

interface Acceptance extends Pick<Case, 'number' | 'item'> {
  readonly text: string;
  readonly by: string;
}

/** Sets a value for each of some items, in one of their chunks' parts. */
async function record<Value>(
  library: Library,
  round: string,
  part: 'rulings' | 'written',
  values: readonly (readonly [item: number, value: Value])[],
): Promise<void> {
  for (const [chunk, ofChunk] of groupBy(values, ([item]) => Math.floor(item / CHUNK))) {
    const key = partKey(chunk, part);
    const held = (await readPart(library, round, key))?.entries ?? {};
    const entries = ofChunk.map(([item, value]) => [item % CHUNK, [laterThan(held[item % CHUNK]?.[0]), value]]);
    await mergeRoundParts(library, [{ round, key, entries: Object.fromEntries(entries) }]);
  }
}

const rule = (library: Library, round: string, cases: readonly Pick<Case, 'number'>[], ruling: Ruling): Promise<void> =>
  record(
    library,
    round,
    'rulings',
    cases.map(({ number }) => [number, ruling]),
  );

let lastSigned = 0;

/** Items with the same source and the same edit get different times, by which Undo tells their rows apart. */
function sign(accepted: readonly Acceptance[]): (Acceptance & Signature)[] {
  const first = laterThan(lastSigned);
  return groupsOf(accepted, ({ item, text }) => `${item.source}\t${text}`).flatMap((alike) => {
    lastSigned = Math.max(lastSigned, first + alike.length - 1);
    return alike.map((acceptance, index) => ({ ...acceptance, at: first + index }));
  });
}

/** Episodes to a transaction: each commit waits for the disk, and has every open screen list the library again. */
const BATCH = 25;

async function patchRows<T extends Pick<Case, 'item'>>(
  library: Library,
  round: LedRound,
  changes: readonly T[],
  change: (rows: Rows, what: T) => void,
  onProgress?: OnProgress,
): Promise<void> {
  const byEpisode = new Map<string, T[]>();
  for (const what of changes) for (const id of what.item.episodes ?? []) addTo(byEpisode, id, what);
  const episodes = (await listEpisodes(library)).filter(({ id, damaged }) => byEpisode.has(id) && !damaged);
  for (let done = 0; done < episodes.length; done += BATCH) {
    const ids = episodes.slice(done, done + BATCH).map(({ id }) => id);
    await storeEdits(library, async (writer) => {
      for (const id of ids) {
        const episode = await readEpisode(library, id);
        const rows = new Rows(episode, round);
        for (const what of byEpisode.get(id) ?? []) change(rows, what);
        await writer.edit(episode, rows.patch());
      }
    });
    onProgress?.(done + ids.length, episodes.length);
  }
}

export interface Applied {
  readonly count: number;
  /** Left alone, because their pairs have joined the development or test set since the round was drawn. */
  readonly spared: number;
  /** Not applied, because their pairs have changed. */
  readonly changed: number;
  /** Declined, because their sentences' rows cannot hold them. */
  readonly unfit: number;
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
  const spared = offered.filter(({ item }) => isHeldOut(item));
  const accepted = sign(offered.filter(({ item }) => !isHeldOut(item)));
  await rule(library, round.id, spared, false);
  await record(
    library,
    round.id,
    'written',
    accepted.map(({ number, at }) => [number, at]),
  );
  await record(
    library,
    round.id,
    'rulings',
    accepted.map(({ number, text }) => [number, text]),
  );

  const fits = new Map<Acceptance, Fit>();
  await patchRows(
    library,
    round,
    accepted,
    (rows, acceptance) => {
      const { item, text, by, at } = acceptance;
      const fit = rows.accept(item, { text, by, at });
      if (fit !== 'changed' && fits.get(acceptance) !== 'written') fits.set(acceptance, fit);
    },
    stage(onProgress, 1, 2),
  );
  const {
    written = [],
    unfit = [],
    changed = [],
  } = Object.fromEntries(groupBy(accepted, (one) => fits.get(one) ?? 'changed'));
  await rule(library, round.id, changed, null);
  await rule(library, round.id, unfit, false);
  return { count: written.length, spared: spared.length, changed: changed.length, unfit: unfit.length };
}

async function undo(
  library: Library,
  round: LedRound,
  cases: readonly Pick<Case, 'number' | 'item' | 'application'>[],
  then: Ruling,
  signature: Signature,
  onProgress?: OnProgress,
): Promise<void> {
  const applied = cases.filter(({ application }) => application);
  await patchRows(
    library,
    round,
    applied,
    (rows, { item, application }) => rows.undo(item, application!, signature),
    onProgress,
  );
  await rule(library, round.id, cases, then);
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
  const applied: Pick<Case, 'number' | 'item' | 'application'>[] = [];
  for await (const cases of casesOf(library, round, stage(onProgress, 0, 2))) {
    for (const { number, item, application, standing } of cases)
      if (standing === 'applied') applied.push({ number, item, application });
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
