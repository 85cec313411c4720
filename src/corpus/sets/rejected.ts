// Frozen pairs that a person has since called wrong or dropped, and the pairs that could take their places.
import { HELD_SETS, type HeldPair, type HeldSet } from '../../formats/training/sets';
import { bookmarkRows } from '../../model/bookmark';
import { bySide } from '../../model/pair';
import { cellText } from '../../model/text';
import { HIGH_SCORE } from '../../score/thresholds';
import type { Batch } from '../batch';
import { episodeIdOf, type BatchHead, type SpilledBatch } from '../build/spill';
import { keysOf, KeySet } from '../keys';
import type { Settings } from '../settings';
import { originOf } from './by-text';
import { loadPairs, spotsIn } from './candidates';
import { CueIndex } from './cue-index';
import { holdingTest } from './holding';
import type { Located, Spot } from './locate';
import { SetMembers, type Member } from './members';

export interface RejectedPair {
  readonly set: HeldSet;
  /** Its place in the set. */
  readonly index: number;
  /** From the set's held-out episodes, if they have a pair to spare. */
  readonly replacement?: HeldPair;
}

export function listRejectedRows({ episode, languages }: Batch): BatchHead['rejected'] {
  return (episode?.rows ?? []).flatMap(({ state, cells }, index) => {
    if (state.is !== 'wrong' && state.is !== 'dropped') return [];
    const texts = bySide((side) => cellText(episode!.tracks, cells[episode!.languages.indexOf(languages[side])]));
    return { bookmark: bookmarkRows(episode!, [index]), keys: keysOf(texts) };
  });
}

function findMembers(members: SetMembers, batches: readonly SpilledBatch[]): Member[] {
  const byCue = new CueIndex(members.all, (member) => member);
  const found = new Set<Member>();
  for (const { head } of batches) {
    for (const { bookmark, keys } of head.rejected ?? []) {
      for (const member of byCue.find(bookmark)) if (originOf(member) === bookmark.id) found.add(member);
      // One that an earlier version froze may have no bookmark.
      const old = members.withForm(keys);
      if (old && !old.bookmark && old.episode === head.episode) found.add(old);
    }
  }
  return members.all.filter((member) => found.has(member));
}

/** By set, the best first: the held-out pairs of its episodes that share nothing with the sets or with training. */
function listSpares(
  { sets, found }: Located,
  members: SetMembers,
  batches: readonly SpilledBatch[],
  settings: Settings,
) {
  const heldBy = holdingTest(sets, batches, settings);
  const trained = new KeySet();
  for (const batch of batches)
    for (let at = 0; at < batch.size; at++)
      if (!heldBy(batch, at)) for (const key of batch.keysAt(at)) trained.add(key);
  const nameOf = ({ batch, at }: Spot): string => `${episodeIdOf(batch)} ${at}`;
  const inSets = new Set(found.flatMap(({ parts }) => parts.map(nameOf)));
  function isSpare({ batch, at }: Spot): boolean {
    const keys = batch.keysAt(at);
    const isUsed = inSets.has(nameOf({ batch, at })) || members.overlaps(keys) || keys.some((key) => trained.has(key));
    return !isUsed && heldBy(batch, at) !== undefined;
  }
  return (set: HeldSet): Spot[] => {
    const origins = new Set(sets[set].flatMap((pair) => [originOf(pair), pair.episode]));
    const own = batches.filter((batch) => origins.has(episodeIdOf(batch)) || origins.has(batch.head.episode));
    return [...spotsIn(own)].filter(isSpare).sort((a, b) => b.batch.scoreAt(b.at) - a.batch.scoreAt(a.at));
  };
}

export async function findRejected(
  located: Located,
  batches: readonly SpilledBatch[],
  settings: Settings,
): Promise<RejectedPair[]> {
  if (!batches.some(({ head }) => head.rejected?.length)) return [];
  const members = new SetMembers(located.sets);
  const rejected = findMembers(members, batches);
  if (!rejected.length) return [];

  const sparesOf = listSpares(located, members, batches, settings);
  const sides = new Set<number>();
  const chosen = new Map<Member, Spot>();
  for (const set of HELD_SETS) {
    const spares = sparesOf(set);
    const isFree = ({ batch, at }: Spot): boolean => !batch.keysAt(at).some((key) => sides.has(key));
    for (const member of rejected.filter((one) => one.set === set)) {
      // One of its own series keeps the set's shares as they are, if it is as fit for a set as any.
      const best = spares.find(isFree);
      const isFit = ({ batch, at }: Spot): boolean =>
        batch.scoreAt(at) >= Math.min(HIGH_SCORE, best!.batch.scoreAt(best!.at));
      const spot =
        best && (spares.find((one) => one.batch.head.series === member.series && isFit(one) && isFree(one)) ?? best);
      if (!spot) break;
      for (const key of spot.batch.keysAt(spot.at)) sides.add(key);
      chosen.set(member, spot);
    }
  }
  const pairs = await loadPairs([...chosen.values()]);
  const replacements = new Map([...chosen.keys()].map((member, at) => [member, pairs[at]]));
  return rejected.map((member) => ({ set: member.set, index: member.index, replacement: replacements.get(member) }));
}
