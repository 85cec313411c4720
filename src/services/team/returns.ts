// A hand-out says whom it is for, the recipient's library keeps that, and the file that comes back tells it.
import { foldText } from '../../base/text';
import type { Setting } from '../../formats/backup/layout';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import type { TakenIn } from '../library/copies';
import { PERSON, readSettings, writeSetting } from '../library/settings';
import { signaturesIn } from '../library/summarise';
import { ADDRESSED, HAND_OUT, handOutKey, isOut, RECEIVED, type HandOut } from './hand-outs';

/** Such a setting speaks of the copy that it comes with, and is not merged as others are. */
export const isAddress = ({ key }: Setting): boolean => key.startsWith(ADDRESSED) || key.startsWith(RECEIVED);

/** Notes that a copy of an episode has been received, or has come back with new work. `carried` are its file's settings. */
export async function recordArrival(
  library: Library,
  copy: Episode,
  { is, episode: { id } }: TakenIn,
  carried: ReadonlyMap<string, unknown>,
): Promise<void> {
  const [addressed, received] = [ADDRESSED, RECEIVED].map((prefix) => carried.get(prefix + copy.id));
  const to = addressed ?? received;
  const isTold = typeof to === 'string';
  if (!isTold && is !== 'merged') return;
  const byName = await readSettings<HandOut | null>(library, `${HAND_OUT}${id}/`);
  const isOurs = isTold && byName.has(to.toLowerCase());
  // A colleague's copy of an episode that is here already does not change whom ours was for.
  if (isTold && !isOurs && (addressed || is === 'added')) await writeSetting(library, RECEIVED + id, to);
  if (is !== 'merged') return;

  // Only the lead's own backups know who has what.
  const out = [...byName.values()].flatMap((handOut) =>
    handOut && isOut(handOut) && !carried.has(handOutKey(id, handOut.to)) ? handOut : [],
  );
  if (!out.length) return;
  const { handOuts, sender } = isOurs
    ? { handOuts: out.filter((handOut) => handOut === byName.get(to.toLowerCase())) }
    : await guessReturn(library, copy, out, byName);
  for (const handOut of handOuts)
    await writeSetting(library, handOutKey(id, handOut.to), { ...handOut, returnedAt: Date.now(), returnedBy: sender });
}

const wordsOf = (name: string): string[] => foldText(name).split(/\s+/);

/** A file of an earlier release does not tell. It is from those whose names are on its work, or from the only one who has it. */
async function guessReturn(
  library: Library,
  copy: Episode,
  out: readonly HandOut[],
  byName: ReadonlyMap<string, HandOut | null>,
): Promise<{ handOuts: readonly HandOut[]; sender?: string }> {
  const names = await readSettings<string>(library, PERSON);
  const isCalled = (person: string, name: string): boolean =>
    wordsOf(name).every((word) => wordsOf(names.get(person) ?? '').includes(word));
  const newestFirst = signaturesIn(copy).sort((a, b) => b.at - a.at);
  const named = out.filter(({ to, at }) => newestFirst.some((work) => work.at >= at && isCalled(work.by, to)));
  if (named.length || out.length > 1) return { handOuts: named };

  const sender = newestFirst.find(({ at }) => at >= out[0].at)?.by;
  const isFormerHolder =
    sender !== undefined && [...byName].some(([name, held]) => isCalled(sender, name) || held?.returnedBy === sender);
  return { handOuts: isFormerHolder ? [] : out, sender };
}
