// Who has which episodes. These are settings, so a full backup carries them, and a hand-out does not.
import { addTo } from '../../base/collections';
import type { Library, Listing } from '../library';
import { readSettings, writeSetting } from '../library/settings';

export interface HandOut {
  /** The recipient's name, as the lead typed it. */
  readonly to: string;
  readonly at: number;
  readonly returnedAt?: number;
  /** The id of the person whose work came back, who may go by another name. */
  readonly returnedBy?: string;
}

/** By episode id. An episode may be with several people, to measure their agreement. */
export type HandOuts = ReadonlyMap<string, readonly HandOut[]>;

export const HAND_OUT = 'hand-out/';

/** In a hand-out, under this and an episode's id: the recipient's name. */
export const ADDRESSED = 'addressed/';

/** The same, as the recipient's library keeps it, and as every file from there tells it. */
export const RECEIVED = 'received/';

export const handOutKey = (id: string, to: string): string => `${HAND_OUT}${id}/${to.toLowerCase()}`;

export const isOut = ({ returnedAt }: HandOut): boolean => returnedAt === undefined;

export async function readHandOuts(library: Library): Promise<HandOuts> {
  const handOuts = new Map<string, HandOut[]>();
  for (const [key, handOut] of await readSettings<HandOut | null>(library, HAND_OUT))
    if (handOut) addTo(handOuts, key.split('/')[0], handOut);
  return handOuts;
}

export const recordHandOut = (library: Library, ids: readonly string[], to: string): Promise<unknown> =>
  library.transaction(() =>
    Promise.all(ids.map((id) => writeSetting(library, handOutKey(id, to), { to, at: Date.now() } satisfies HandOut))),
  );

/** For episodes that will not come back, or came back with nothing new. Null outlasts an older backup in a merge. */
export const recallHandOuts = (library: Library, ids: readonly string[]): Promise<void> =>
  library.transaction(async () => {
    const handOuts = await readHandOuts(library);
    for (const id of ids)
      for (const { to } of handOuts.get(id)?.filter(isOut) ?? []) await writeSetting(library, handOutKey(id, to), null);
  });

/** Cuts a run of episodes into batches with about as many doubts, which keeps a series with one person if it can. */
export function divideByDoubts<Item extends Pick<Listing, 'rows'>>(
  episodes: readonly Item[],
  people: number,
): Item[][] {
  // Opening an episode is work too, and this spreads those that have no doubts.
  const weigh = ({ rows }: Item): number => rows.doubtful + 1;
  let left = episodes.reduce((sum, episode) => sum + weigh(episode), 0);
  let next = 0;
  return Array.from({ length: people }, (_, person) => {
    const [first, others] = [next, people - person - 1];
    const due = left / (others + 1);
    let taken = 0;
    while (
      next < episodes.length &&
      (next === first || (next < episodes.length - others && taken + weigh(episodes[next]) / 2 <= due))
    )
      taken += weigh(episodes[next++]);
    left -= taken;
    return episodes.slice(first, next);
  });
}
