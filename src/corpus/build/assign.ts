// The second pass: with the sets known, settle where every pair goes.
import { addTo, groupBy } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import type { Sets } from '../../formats/training/sets';
import { bySide, SIDES, type Pair } from '../../model/pair';
import { KeySet, keysOf, mixed, pairKeyFor } from '../keys';
import { SetMembers, type Member } from '../sets/members';
import { NearDuplicates } from '../sets/near-duplicates';
import type { Settings } from '../settings';
import { loadEach, type BatchHead, type SpilledBatch } from './spill';

/** `member` is one of the sets' own pairs, and `overlap` shares a side or a row with one. */
const FATES = ['train', 'member', 'overlap', 'heldEpisodes', 'heldSeries', 'nearDuplicates'] as const;
export type Fate = (typeof FATES)[number];

/** A line with more different near-duplicates than this is a formula, which training should not lose. */
const MOST_NEAR_DUPLICATES = 25;

/** Where each pair of a batch goes. A duplicate has a fate too, since the document form keeps it. */
export class Assignment {
  readonly members = new Map<number, Member>();
  private readonly fates: Uint8Array;
  private readonly duplicates: Uint8Array;

  constructor(size: number) {
    this.fates = new Uint8Array(size);
    this.duplicates = new Uint8Array(size);
  }

  fateAt(at: number): Fate {
    return FATES[this.fates[at]];
  }

  isDuplicate(at: number): boolean {
    return this.duplicates[at] === 1;
  }

  assign(at: number, fate: Fate, isDuplicate = this.isDuplicate(at)): void {
    this.fates[at] = FATES.indexOf(fate);
    this.duplicates[at] = isDuplicate ? 1 : 0;
  }
}

export interface Assigned {
  readonly byBatch: ReadonlyMap<SpilledBatch, Assignment>;
  /** Frozen pairs that the corpus no longer has. */
  readonly absent: readonly Member[];
  readonly counts: Record<Fate | 'duplicates', number>;
}

interface Spot {
  readonly batch: SpilledBatch;
  readonly at: number;
}

/** A replaced file changes an episode's id and a rename its title, so either will do. */
function holdingFor({ heldSeries, heldEpisodes = [] }: Sets, batches: readonly SpilledBatch[]) {
  const present = new Set(batches.map(({ head }) => head.id));
  const ids = new Set(heldEpisodes.map(({ id }) => id));
  const titles = new Set(heldEpisodes.filter(({ id }) => !present.has(id)).map(({ episode }) => episode));
  return ({ id, series, episode }: BatchHead): Fate | undefined => {
    if (heldSeries.includes(series)) return 'heldSeries';
    return (id && ids.has(id)) || titles.has(episode) ? 'heldEpisodes' : undefined;
  };
}

const isInPlace = (member: Member, { batch, at }: Spot): boolean =>
  member.episode === batch.head.episode && member.row === batch.rows[at];

/** Where each member still stands word for word: in its own place if there, else the first anywhere. */
function findUnchanged(members: SetMembers, batches: readonly SpilledBatch[]): Map<Member, Spot> {
  const found = new Map<Member, Spot>();
  for (const batch of batches) {
    for (let at = 0; at < batch.size; at++) {
      const member = batch.has(at, 'equivalent') ? undefined : members.withText(batch.keysAt(at));
      if (member && (!found.has(member) || isInPlace(member, { batch, at }))) found.set(member, { batch, at });
    }
  }
  return found;
}

/** The tables and episodes most of whose members are still in their places, so that a place tells who is who. */
function findSteady(members: SetMembers, unchanged: ReadonlyMap<Member, Spot>): Set<string> {
  const hasStayed = (member: Member): boolean => unchanged.has(member) && isInPlace(member, unchanged.get(member)!);
  const byEpisode = [...groupBy(members.all, ({ episode }) => episode)];
  return new Set(byEpisode.filter(([, own]) => 2 * own.filter(hasStayed).length >= own.length).map(([title]) => title));
}

/** Collects training's near-duplicates of the members. Which lines are formulas is known only at the end. */
function nearDuplicateFinder({ all, sets }: SetMembers) {
  const sides = bySide((side) => ({
    index: new NearDuplicates(
      all.map(({ texts }) => texts[side]),
      sets.languages[side],
    ),
    wordings: all.map(() => new Set<number>()),
    spots: new Map<number, Spot[]>(),
  }));
  function look(batch: SpilledBatch, at: number, texts: Pair<string>): void {
    for (const side of SIDES) {
      const { index, wordings, spots } = sides[side];
      for (const member of index.find(texts[side])) {
        addTo(spots, member, { batch, at });
        if (wordings[member].add(batch.keysAt(at)[side]).size <= MOST_NEAR_DUPLICATES) continue;
        index.forget(member);
        spots.delete(member);
      }
    }
  }
  return { look, found: (): Spot[] => sides.flatMap(({ spots }) => [...spots.values()].flat()) };
}

function countFates(byBatch: Assigned['byBatch']): Assigned['counts'] {
  const counts = { train: 0, member: 0, duplicates: 0, overlap: 0, heldEpisodes: 0, heldSeries: 0, nearDuplicates: 0 };
  for (const [{ size }, assignment] of byBatch)
    for (let at = 0; at < size; at++) counts[assignment.isDuplicate(at) ? 'duplicates' : assignment.fateAt(at)]++;
  return counts;
}

export async function assignPairs(
  batches: readonly SpilledBatch[],
  sets: Sets,
  settings: Settings,
  onProgress: OnProgress,
): Promise<Assigned> {
  const members = new SetMembers(sets);
  const byBatch = new Map(batches.map((batch) => [batch, new Assignment(batch.size)]));
  const holding = holdingFor(sets, batches);
  const near = settings.nearDuplicates ? undefined : nearDuplicateFinder(members);

  // What is held out has keys of its own, so that it takes no common line away from training.
  const seen = new KeySet();
  const pairKey = pairKeyFor(sets.languages);
  const isNew = (keys: Pair<number>, isHeld: boolean): boolean =>
    seen.add(isHeld ? mixed(pairKey(keys), 0) : pairKey(keys));

  const unchanged = findUnchanged(members, batches);
  const absent = new Set(members.all.filter((member) => !unchanged.has(member)));
  const steady = findSteady(members, unchanged);
  for (const [member, { batch, at }] of unchanged) {
    byBatch.get(batch)!.members.set(at, member);
    for (const isHeld of [false, true]) isNew(batch.keysAt(at), isHeld);
  }

  /** The absent member that this pair is a later wording of. */
  function claimAbsent(batch: SpilledBatch, at: number, forms: readonly Pair<string>[] = []): Member | undefined {
    if (!absent.size || batch.has(at, 'equivalent')) return undefined;
    const { episode } = batch.head;
    const byPlace = batch.has(at, 'corrected') || steady.has(episode) ? members.at(episode, batch.rows[at]) : undefined;
    const member = [...forms.map((form) => members.withText(keysOf(form))), byPlace].find(
      (one) => one && absent.has(one),
    );
    if (member) absent.delete(member);
    return member;
  }

  let done = 0;
  for await (const [batch, { textsAt, extrasAt }] of loadEach(batches)) {
    const assignment = byBatch.get(batch)!;
    const held = holding(batch.head);
    for (let at = 0; at < batch.size; at++) {
      const keys = batch.keysAt(at);
      const { forms } = extrasAt(at);
      const member = assignment.members.get(at) ?? claimAbsent(batch, at, forms);
      const fate = member ? 'member' : members.overlaps(keys, forms) ? 'overlap' : (held ?? 'train');
      const isFirst = isNew(keys, held !== undefined);
      if (member) assignment.members.set(at, member);
      assignment.assign(at, fate, !member && !isFirst);
      if (fate === 'train') near?.look(batch, at, textsAt(at));
    }
    onProgress(++done, batches.length);
  }
  for (const { batch, at } of near?.found() ?? []) byBatch.get(batch)!.assign(at, 'nearDuplicates');
  return { byBatch, absent: [...absent], counts: countFates(byBatch) };
}
