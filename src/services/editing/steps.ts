// An episode in the editor: opened with its history, and saved step by step.
import { withLedger } from '../../merge/ledger';
import { applyPatch, relocated } from '../../model/change';
import type { Episode } from '../../model/episode';
import { advance, NO_HISTORY, type History, type Step } from '../../model/history';
import type { Library } from '../library';
import { findEpisode, noteDamage, readEpisode, writeEpisode } from '../library/episodes';
import { soundListing } from '../library/listings';

export interface OpenEpisode {
  readonly episode: Episode;
  readonly history: History;
  readonly revision: number;
}

export interface Saved {
  readonly revision: number;
  /** Something else wrote to the episode first, so the page must read it again. */
  readonly wasBehind: boolean;
  /** Splices for other episodes whose rows had changed since, and were left as they are. */
  readonly passedOver: number;
}

export async function openForEditing(library: Library, id: string): Promise<OpenEpisode> {
  try {
    return await library.transaction(async () => {
      const [episode, history, listing] = await Promise.all([
        readEpisode(library, id),
        readHistory(library, id),
        library.listings.get(id),
      ]);
      const isListed = listing && !soundListing(listing).damaged;
      return {
        episode,
        history,
        revision: isListed ? listing.revision : await writeEpisode(library, episode, episode),
      };
    });
  } catch (error) {
    await noteDamage(library, id, error);
    throw error;
  }
}

/** A damaged history costs the undo steps and no more. */
async function readHistory(library: Library, id: string): Promise<History> {
  const json = await library.histories.get(id);
  try {
    const { done, undone } = JSON.parse(json ?? '') as History;
    return { done: [...done], undone: [...undone] };
  } catch {
    return NO_HISTORY;
  }
}

export const saveSteps = (library: Library, id: string, revision: number, steps: readonly Step[]): Promise<Saved> =>
  library.transaction(async () => {
    const [stored, history, listing] = await Promise.all([
      readEpisode(library, id),
      readHistory(library, id),
      library.listings.get(id),
    ]);
    const edited = steps.reduce((episode, { change }) => applyPatch(episode, change), stored);
    let passedOver = 0;
    for (const [otherId, patch] of steps.flatMap(({ change }) => Object.entries(change.elsewhere ?? {}))) {
      const other = await findEpisode(library, otherId).catch((error: unknown) => noteDamage(library, otherId, error));
      const possible = relocated(other?.rows ?? [], patch);
      passedOver += patch.splices.length - possible.splices.length;
      if (other) await writeEpisode(library, withLedger(other, applyPatch(other, possible)), other);
    }
    await library.histories.put(id, JSON.stringify(steps.reduce(advance, history)));
    const wasBehind = listing?.revision !== revision;
    return { revision: await writeEpisode(library, withLedger(stored, edited), stored), wasBehind, passedOver };
  });
