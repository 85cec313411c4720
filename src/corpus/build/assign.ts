// The second pass: with the sets known, settle where every pair goes.
import { sum } from '../../base/collections';
import type { OnProgress } from '../../base/progress';
import type { Pair } from '../../model/pair';
import { KeySet, keysOf, mixed, pairKeyFor } from '../keys';
import { holdingTest } from '../sets/holding';
import type { Located, Spot } from '../sets/locate';
import { SetMembers, type Member } from '../sets/members';
import { NearPairs } from '../sets/near-pairs';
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

/** A member whose cues are no longer one pair may still stand word for word somewhere. */
function findMembers(members: SetMembers, { found }: Located, batches: readonly SpilledBatch[]): Map<Member, Spot> {
  const spots = new Map(
    members.all.flatMap((member, n) => (found[n].whole ? [[member, found[n].whole] as const] : [])),
  );
  for (const batch of spots.size < members.all.length ? batches : []) {
    for (let at = 0; at < batch.size; at++) {
      const member = batch.has(at, 'equivalent') ? undefined : members.withText(batch.keysAt(at));
      if (member && !spots.has(member)) spots.set(member, { batch, at });
    }
  }
  return spots;
}

function countFates(byBatch: Assigned['byBatch']): Assigned['counts'] {
  const counts = { train: 0, member: 0, duplicates: 0, overlap: 0, heldEpisodes: 0, heldSeries: 0, nearDuplicates: 0 };
  for (const [{ size }, assignment] of byBatch)
    for (let at = 0; at < size; at++) counts[assignment.isDuplicate(at) ? 'duplicates' : assignment.fateAt(at)]++;
  return counts;
}

export async function assignPairs(
  batches: readonly SpilledBatch[],
  located: Located,
  settings: Settings,
  onProgress: OnProgress,
): Promise<Assigned> {
  const { sets } = located;
  const members = new SetMembers(sets);
  const byBatch = new Map(batches.map((batch) => [batch, new Assignment(batch.size)]));
  const heldBy = holdingTest(sets, batches, settings);
  const near = settings.nearDuplicates ? undefined : new NearPairs<Spot>(members);

  // What is held out has keys of its own, so that it takes no common line away from training.
  const seen = new KeySet(sum(batches.map(({ size }) => size)));
  const pairKey = pairKeyFor(sets.languages);
  const isNew = (keys: Pair<number>, isHeld: boolean): boolean =>
    seen.add(isHeld ? mixed(pairKey(keys), 0) : pairKey(keys));

  const absent = new Set(members.all);
  for (const [member, { batch, at }] of findMembers(members, located, batches)) {
    const assignment = byBatch.get(batch)!;
    if (assignment.members.has(at)) continue;
    assignment.members.set(at, member);
    absent.delete(member);
    for (const isHeld of [false, true]) isNew(keysOf(member.texts), isHeld);
  }
  for (const { whole, parts } of located.found)
    for (const { batch, at } of whole ? [] : parts) byBatch.get(batch)!.assign(at, 'overlap');

  let done = 0;
  for await (const [batch, { textsAt, extrasAt }] of loadEach(batches)) {
    const assignment = byBatch.get(batch)!;
    let isFrozen = false;
    for (let at = 0; at < batch.size; at++) {
      const keys = batch.keysAt(at);
      const member = assignment.members.get(at);
      // An equivalent translation follows its pair, and has the same cues.
      const followsFrozen: boolean = isFrozen && batch.has(at, 'equivalent');
      isFrozen = followsFrozen || member !== undefined || assignment.fateAt(at) === 'overlap';
      const overlaps = isFrozen || members.overlaps(keys, extrasAt(at).forms);
      const held = heldBy(batch, at);
      const fate = member ? 'member' : overlaps ? 'overlap' : (held ?? 'train');
      const isFirst = isNew(keys, held !== undefined);
      assignment.assign(at, fate, !member && !isFirst);
      if (fate === 'train') near?.look(textsAt(at), { batch, at });
    }
    onProgress(++done, batches.length);
  }
  for (const { batch, at } of near?.list() ?? []) byBatch.get(batch)!.assign(at, 'nearDuplicates');
  return { byBatch, absent: [...absent], counts: countFates(byBatch) };
}
