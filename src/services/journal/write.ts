// The one way in which an edit is stored, to one episode or to thousands.
import type { Refusal } from '../../editing/edit';
import { withLedger } from '../../merge/ledger';
import { recordPatch } from '../../merge/record';
import { patchBetween } from '../../merge/region';
import { replayPatch } from '../../merge/replay';
import { applyPatch, invertPatch, isEmptyPatch, withCueIds, type Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import type { Entry, Step } from '../../model/history';
import type { Library } from '../library';
import { writeEpisode } from '../library/episodes';
import { readSetting, writeSetting } from '../library/settings';
import { withJournal, type Journal } from './records';

/** One patch that does what `first` did to give `episode`, and what `second` does to that. */
function joined(episode: Episode, first: Patch, second: Patch): Patch {
  const start = applyPatch(episode, replayPatch(episode, invertPatch(first), Date.now()).patch);
  const timed = [first.fields, second.fields].filter((turn) => turn !== undefined);
  const fields = timed[0] && { before: timed[0].before, after: timed.at(-1)!.after };
  return withCueIds(episode, { ...patchBetween(start, applyPatch(episode, second)), fields });
}

/** It takes episodes that were read in its transaction. An edit with no `entry` is stored, but not journalled. */
export class Writer {
  private open?: { readonly stored: Episode; episode: Episode };

  constructor(
    readonly library: Library,
    readonly journal: Journal,
  ) {}

  /** Stores a fresh edit, and gives the episode as it is now. */
  async edit(episode: Episode, edit: Patch | Refusal, entry?: Entry): Promise<Episode> {
    if ('refused' in edit || isEmptyPatch(edit)) return episode;
    return this.apply(episode, recordPatch(episode, edit, Date.now()), entry);
  }

  /** For a patch that has been recorded or replayed on this very episode. */
  async apply(episode: Episode, patch: Patch, entry?: Entry, is: Step['is'] = 'do'): Promise<Episode> {
    const edited = applyPatch(episode, patch);
    const isInEntry = entry && is === 'do' && (await this.journal.find(entry.key))?.ids.has(episode.id);
    const earlier = isInEntry ? await this.journal.part(episode.id, entry.key) : undefined;
    const whole = earlier && !earlier.isUndone ? joined(episode, earlier, patch) : patch;
    const next = this.open?.stored.id === episode.id ? edited : withLedger(episode, edited);
    await this.replace(episode, next, whole, entry, is);
    return next;
  }

  /** Stores an episode that is ready, ledger and all, as one with new tracks is. */
  async replace(stored: Episode, next: Episode, patch: Patch, entry?: Entry, is: Step['is'] = 'do'): Promise<void> {
    if (this.open?.stored.id === stored.id) this.open.episode = next;
    else await writeEpisode(this.library, next, stored);
    if (entry) await this.journal.record(entry, is, stored.id, stored.languages, patch);
  }

  /** Writes a setting that is undone and redone with the entry. */
  async set(entry: Entry, key: string, value: unknown): Promise<void> {
    const { settings } = await this.journal.turn(entry, 'do');
    const before = key in settings ? settings[key].before : ((await readSetting(this.library, key)) ?? null);
    settings[key] = { before, after: value };
    await writeSetting(this.library, key, value);
  }

  /** Writes an episode once, however many edits `work` makes to it. Gives its new revision. */
  async batch(stored: Episode, work: () => Promise<void>): Promise<number> {
    const open = (this.open = { stored, episode: stored });
    await work();
    this.open = undefined;
    return writeEpisode(this.library, withLedger(stored, open.episode), stored);
  }
}

/** All that `work` gives the writer is stored, or none of it. An entry that is used again is added to. */
export const storeEdits = <Result>(library: Library, work: (writer: Writer) => Promise<Result>): Promise<Result> =>
  withJournal(library, (journal) => work(new Writer(library, journal)));
