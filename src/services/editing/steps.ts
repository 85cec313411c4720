// An episode in the editor: opened with its history, and saved step by step.
import { replayChange } from '../../merge/replay';
import type { Episode } from '../../model/episode';
import { isLapsed, type History, type Step } from '../../model/history';
import { migrateHistory } from '../../migrations/library/histories';
import { readHistory } from '../journal/records';
import { prepareReplay, replayPart, replayWith, type Taken } from '../journal/replay';
import { storeEdits, type Writer } from '../journal/write';
import type { Library } from '../library';
import { noteDamage, readEpisode, writeEpisode } from '../library/episodes';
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
  /** How many other episodes an undo or a redo has changed. */
  readonly others: number;
  /** Rows that someone had changed since, and that were left as they are. */
  readonly skipped: number;
}

export async function openForEditing(library: Library, id: string): Promise<OpenEpisode> {
  try {
    return await library.transaction(async () => {
      const [episode, listing] = await Promise.all([readEpisode(library, id), library.listings.get(id)]);
      await migrateHistory(library, episode);
      const history = await readHistory(library, id);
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

/** Takes a step on an episode that has moved on since the page took it. */
async function takeLate(writer: Writer, episode: Episode, { is, entry, change: stale }: Step): Promise<Taken> {
  if (is === 'do') {
    const { change, skipped } = replayChange(episode, stale, Date.now());
    return { episode: isLapsed(stale, change) ? undefined : await writer.apply(episode, change, entry), skipped };
  }
  // Another tab may have got there first, from another of the entry's episodes.
  const part = await writer.journal.part(episode.id, entry.key);
  return part && part.isUndone !== (is === 'undo') ? replayPart(writer, episode, part, is) : { skipped: 0 };
}

/** Steps that were taken on an older revision are replayed on the stored one, so a save never sticks. */
export async function saveSteps(
  library: Library,
  id: string,
  revision: number,
  steps: readonly Step[],
): Promise<Saved> {
  const replays = steps.filter(({ is }) => is !== 'do').map(({ entry }) => entry.key);
  const reread = await prepareReplay(library, replays);
  return storeEdits(library, async (writer) => {
    const [stored, listing] = await Promise.all([readEpisode(library, id), library.listings.get(id)]);
    const wasBehind = listing?.revision !== revision;
    let [episode, others, skipped] = [stored, 0, 0];
    const written = await writer.batch(stored, async () => {
      for (const step of steps) {
        const { is, entry, change, isSkipped } = step;
        const own = wasBehind
          ? await takeLate(writer, episode, step)
          : { episode: isSkipped ? undefined : await writer.apply(episode, change, entry, is), skipped: 0 };
        if (own.episode) episode = own.episode;
        else await writer.journal.skip(entry.key, is, id);
        const rest = is === 'do' ? undefined : await replayWith(writer, entry.key, is, { except: id, reread });
        others += rest?.episodes ?? 0;
        skipped += own.skipped + (rest?.skipped ?? 0);
      }
    });
    return { revision: written, wasBehind, others, skipped };
  });
}
