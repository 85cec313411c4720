// An episode on an annotator's desk: opened with its history, and saved step by step.
import { withLedger } from '../../merge/ledger';
import { applyPatch, relocated } from '../../model/change';
import type { Episode } from '../../model/episode';
import { advance, NO_HISTORY, type History, type Step } from '../../model/history';
import { atomically, db } from '../../storage/database';
import { findEpisode, noteDamage, readEpisode, writeEpisode } from '../../storage/episodes';
import { soundListing } from '../../storage/listings';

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

export async function openForEditing(id: string): Promise<OpenEpisode> {
  try {
    return await atomically(async () => {
      const [episode, history, listing] = await Promise.all([readEpisode(id), readHistory(id), db.listings.get(id)]);
      const isListed = listing && !soundListing(listing).damaged;
      return { episode, history, revision: isListed ? listing.revision : await writeEpisode(episode, episode) };
    });
  } catch (error) {
    await noteDamage(id, error);
    throw error;
  }
}

/** A damaged history costs the undo steps and no more. */
async function readHistory(id: string): Promise<History> {
  const json = await db.histories.get(id);
  try {
    const { done, undone } = JSON.parse(json ?? '') as History;
    return { done: [...done], undone: [...undone] };
  } catch {
    return NO_HISTORY;
  }
}

export const saveSteps = (id: string, revision: number, steps: readonly Step[]): Promise<Saved> =>
  atomically(async () => {
    const [stored, history, listing] = await Promise.all([readEpisode(id), readHistory(id), db.listings.get(id)]);
    const edited = steps.reduce((episode, { change }) => applyPatch(episode, change), stored);
    let passedOver = 0;
    for (const [otherId, patch] of steps.flatMap(({ change }) => Object.entries(change.elsewhere ?? {}))) {
      const other = await findEpisode(otherId).catch((error: unknown) => noteDamage(otherId, error));
      const possible = relocated(other?.rows ?? [], patch);
      passedOver += patch.splices.length - possible.splices.length;
      if (other) await writeEpisode(withLedger(other, applyPatch(other, possible)), other);
    }
    await db.histories.put(JSON.stringify(steps.reduce(advance, history)), id);
    const wasBehind = listing?.revision !== revision;
    return { revision: await writeEpisode(withLedger(stored, edited), stored), wasBehind, passedOver };
  });
