// The second pass: with the sets known, settle where every pair goes.
import { groupBy } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import type { Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { KeySet, keysOf, mixed, pairKeyFor } from '../keys';
import { holdingTest } from '../sets/holding';
import { SetMembers, type Member } from '../sets/members';
import { NearPairs } from '../sets/near-pairs';
import { regroupedFinder } from '../sets/regrouped';
import { underPresentTitles } from '../sets/renamed';
import type { Settings } from '../settings';
import { loadEach, type SpilledBatch } from './spill';

/** `member` is one of the sets' own pairs, and `overlap` shares a side or a row with one. */
const FATES = ['train', 'member', 'overlap', 'heldEpisodes', 'heldSeries', 'nearDuplicates'] as const;
export type Fate = (typeof FATES)[number];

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
  const members = new SetMembers(underPresentTitles(sets, batches));
  const byBatch = new Map(batches.map((batch) => [batch, new Assignment(batch.size)]));
  const heldBy = holdingTest(sets, batches, settings);
  const near = settings.nearDuplicates ? undefined : new NearPairs<Spot>(members);

  // What is held out has keys of its own, so that it takes no common line away from training.
  const seen = new KeySet();
  const pairKey = pairKeyFor(sets.languages);
  const isNew = (keys: Pair<number>, isHeld: boolean): boolean =>
    seen.add(isHeld ? mixed(pairKey(keys), 0) : pairKey(keys));

  const unchanged = findUnchanged(members, batches);
  const absent = new Set(members.all.filter((member) => !unchanged.has(member)));
  const isRegrouped = regroupedFinder(absent);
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
    const { id, episode } = batch.head;
    for (let at = 0; at < batch.size; at++) {
      const keys = batch.keysAt(at);
      const { forms } = extrasAt(at);
      const member = assignment.members.get(at) ?? claimAbsent(batch, at, forms);
      // A table that is read from its file has no rows to regroup.
      const overlaps =
        members.overlaps(keys, forms) || (id !== undefined && isRegrouped(episode, batch.rows[at], textsAt(at)));
      const held = heldBy(batch, at);
      const fate = member ? 'member' : overlaps ? 'overlap' : (held ?? 'train');
      const isFirst = isNew(keys, held !== undefined);
      if (member) assignment.members.set(at, member);
      assignment.assign(at, fate, !member && !isFirst);
      if (fate === 'train') near?.look(textsAt(at), { batch, at });
    }
    onProgress(++done, batches.length);
  }
  for (const { batch, at } of near?.list() ?? []) byBatch.get(batch)!.assign(at, 'nearDuplicates');
  return { byBatch, absent: [...absent], counts: countFates(byBatch) };
}
