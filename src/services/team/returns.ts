import { verdictsIn } from '../../merge/agreement';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import { PERSON, readSettings, writeSetting } from '../library/settings';
import { HAND_OUT, handOutKey, isOut, type HandOut } from './hand-outs';

/**
 * Notes that a copy of an episode has come back with new work. If several people have it, it is from those whose names
 * are in that work or, where none is, from the one who has had it longest.
 */
export async function recordReturn(library: Library, id: string, copy: Episode): Promise<void> {
  const held = [...(await readSettings<HandOut | null>(library, `${HAND_OUT}${id}/`)).values()];
  const out = held.filter((handOut) => handOut !== null).filter(isOut);
  if (!out.length) return;
  const names = await readSettings<string>(library, PERSON);
  const hasWorked = ({ to, at }: HandOut): boolean =>
    verdictsIn(copy).some((verdict) => verdict.at >= at && names.get(verdict.by)?.toLowerCase() === to.toLowerCase());
  const named = out.filter(hasWorked);
  for (const handOut of named.length ? named : out.sort((a, b) => a.at - b.at).slice(0, 1))
    await writeSetting(library, handOutKey(id, handOut.to), { ...handOut, returnedAt: Date.now() });
}
