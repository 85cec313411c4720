// An episode in the editor: opened with its history, and saved step by step.
import { withLedger } from '../../merge/ledger';
import { recordPatch } from '../../merge/record';
import { replayPatch, replayStep } from '../../merge/replay';
import { applyPatch, isEmptyPatch, type Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import { advance, type History, type Step } from '../../model/history';
import type { Library } from '../library';
import { findSoundEpisode, noteDamage, readEpisode, writeEpisode } from '../library/episodes';
import { readHistory, writeHistory } from '../library/history';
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
  /** Rows that someone had changed since, and that were left as they are. */
  readonly skipped: number;
}

export async function openForEditing(library: Library, id: string): Promise<OpenEpisode> {
  try {
    return await library.transaction(async () => {
      const [episode, listing] = await Promise.all([readEpisode(library, id), library.listings.get(id)]);
      const history = await readHistory(library, episode);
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

/** Applies a patch to an episode that is not open. Gives the number of rows that it skipped. */
export async function patchElsewhere(library: Library, id: string, stale: Patch, is: Step['is']): Promise<number> {
  const episode = await findSoundEpisode(library, id);
  if (!episode) return stale.splices.reduce((rows, { before }) => rows + before.length, 0);
  const { patch, skipped } = replayPatch(episode, stale, Date.now());
  const next = applyPatch(episode, is === 'do' ? recordPatch(episode, patch, Date.now()) : patch);
  if (!isEmptyPatch(patch)) await writeEpisode(library, withLedger(episode, next), episode);
  return skipped;
}

/** Steps that were taken on an older revision are replayed on the stored one, so a save never sticks. */
export const saveSteps = (library: Library, id: string, revision: number, steps: readonly Step[]): Promise<Saved> =>
  library.transaction(async () => {
    const [stored, listing] = await Promise.all([readEpisode(library, id), library.listings.get(id)]);
    const wasBehind = listing?.revision !== revision;
    let [episode, history, skipped] = [stored, await readHistory(library, stored), 0];
    for (const taken of steps) {
      const replayed = wasBehind ? replayStep(episode, taken, Date.now()) : { step: taken, skipped: 0 };
      const { step } = replayed;
      episode = applyPatch(episode, step.change);
      history = advance(history, step);
      skipped += replayed.skipped;
      for (const [other, patch] of Object.entries(step.change.elsewhere ?? {})) {
        skipped += await patchElsewhere(library, other, patch, step.is);
      }
    }
    await writeHistory(library, id, history);
    return { revision: await writeEpisode(library, withLedger(stored, episode), stored), wasBehind, skipped };
  });
