import { verdictsIn } from '../../merge/agreement';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import { PERSON, readSettings, writeSetting } from '../library/settings';
import { HAND_OUT, handOutKey, isOut, type HandOut } from './hand-outs';

/**
 * Notes that a copy of an episode has come back with new work. It is from those whose names are in that work or, where
 * none is, from the one who has had it longest. `carried` are the keys of the settings that came with the copy.
 */
export async function recordReturn(
  library: Library,
  id: string,
  copy: Episode,
  carried: ReadonlySet<string>,
): Promise<void> {
  const byName = await readSettings<HandOut | null>(library, `${HAND_OUT}${id}/`);
  const held = [...byName.values()].filter((handOut) => handOut !== null);
  const out = held.filter(isOut).sort((a, b) => a.at - b.at);
  if (!out.length) return;
  const names = await readSettings<string>(library, PERSON);
  const nameOf = (person: string): string => names.get(person)?.toLowerCase() ?? '';
  const newestFirst = verdictsIn(copy).sort((a, b) => b.at - a.at);
  const markReturned = (handOut: HandOut, returnedBy?: string): Promise<void> =>
    writeSetting(library, handOutKey(id, handOut.to), { ...handOut, returnedAt: Date.now(), returnedBy });

  const hasWorked = ({ to, at }: HandOut): boolean =>
    newestFirst.some((verdict) => verdict.at >= at && nameOf(verdict.by) === to.toLowerCase());
  const named = out.filter(hasWorked);
  for (const handOut of named) await markReturned(handOut);
  if (named.length) return;

  const [longest] = out;
  const sender = newestFirst.find(({ at }) => at >= longest.at)?.by;
  const isFromFormerHolder =
    sender !== undefined && (byName.has(nameOf(sender)) || held.some(({ returnedBy }) => returnedBy === sender));
  // Only the lead's own backups know who has what.
  const isFromLead = carried.has(handOutKey(id, longest.to));
  if (!isFromFormerHolder && !isFromLead) await markReturned(longest, sender);
}
