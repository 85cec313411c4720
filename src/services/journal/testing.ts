import { recordPatch } from '../../merge/record';
import { replayChange } from '../../merge/replay';
import { invertPatch } from '../../model/change';
import { isLapsed, newEntry, stepIn } from '../../model/history';
import { openForEditing, saveSteps } from '../editing/steps';
import { readEpisode } from '../library/episodes';
import { Journal } from './records';
import { replayEntry } from './replay';
import { storeEdits } from './write';

/** Without an entry, it is not journalled. */
export const patchEpisode = (library, id, make, entry) =>
  storeEdits(library, async (writer) => {
    const episode = await readEpisode(library, id);
    await writer.edit(episode, make(episode), entry);
  });

/** Saves a change to an episode that was opened, as the editor does. */
export const commit = (library, { episode, revision }, change, claim) =>
  saveSteps(library, episode.id, revision, [
    { is: 'do', entry: { ...newEntry(change.label), ...claim }, change: recordPatch(episode, change, Date.now()) },
  ]);

/** Undoes or redoes as the editor does, and gives the step as the journal had it. */
export async function replayIn(library, id, is, opened) {
  const { episode, history, revision } = opened ?? (await openForEditing(library, id));
  const stale = stepIn(history, is);
  if (stale?.change.input) {
    const part = await new Journal(library).part(id, stale.entry.key);
    await replayEntry(library, stale.entry.key, is, { from: id });
    return { ...stale, change: { ...stale.change, ...(is === 'undo' ? invertPatch(part) : part) } };
  }
  if (!stale) return undefined;
  const { change } = replayChange(episode, stale.change, Date.now());
  await saveSteps(library, id, revision, [{ ...stale, change, isSkipped: isLapsed(stale.change, change) }]);
  return stale;
}
