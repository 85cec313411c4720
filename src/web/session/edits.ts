import { recordPatch } from '../../merge/record';
import { replayChange } from '../../merge/replay';
import { applyPatch, fits, isEmptyPatch, STALE, type Change } from '../../model/change';
import { advance, isLapsed, newEntry, stepIn, type Direction, type Entry, type Step } from '../../model/history';
import { callWorker, createJob } from '../kit/jobs';
import { notify } from '../kit/notices';
import { autosave } from './autosave';
import { messages } from './messages';
import { useSession } from './store';

const rereading = createJob(messages.rereading);

let claim: ((entry: Entry) => Pick<Entry, 'scope' | 'item'>) | undefined;

/** Has a screen that leads the editor, as a queue does, take each edit into its own history too. */
export const claimEdits = (by: typeof claim): void => void (claim = by);

/** Whether this tab may change the open episode. If not, it tells the user why. */
export function mayEdit(): boolean {
  const isFollower = useSession.getState().role === 'follower';
  if (isFollower) notify(messages.following);
  return !isFollower && !rereading.getState().running;
}

function take(step: Step): void {
  const { episode, history, selection } = useSession.getState();
  const next = { episode: applyPatch(episode!, step.change), history: advance(history, step) };
  useSession.setState({ ...next, selection: isEmptyPatch(step.change) ? selection : step.change.selection.after });
  autosave(next, step);
}

/** Applies, records and saves a change to the open episode. Where it cannot, it tells the user and returns false. */
export function commit(change: Change): boolean {
  const { episode } = useSession.getState();
  if (!episode || !mayEdit()) return false;
  if (!fits(episode, change)) {
    notify(STALE);
    return false;
  }
  const entry = newEntry(change.label);
  take({ is: 'do', entry: { ...entry, ...claim?.(entry) }, change: recordPatch(episode, change, Date.now()) });
  return true;
}

/** A change of styles or files, or a re-aligning, is taken by a worker, and the editor follows the library. */
async function replayInput(from: string, is: Direction, { key, label }: Entry): Promise<void> {
  const { run } = rereading.getState();
  const done = await run((control) => callWorker('library', (api) => api.replayEntry(key, is, { from }), control));
  if (!done) return;
  if (!done.episodes) return void notify(messages.stepSkipped(label));
  if (done.episodes > 1) notify(messages.alsoIn(done.episodes - 1));
  if (done.left) notify(messages.episodesLeft(done.left), { tone: 'warning' });
  if (done.lost) notify(messages.workTrashed(done.lost), { tone: 'warning' });
}

/**
 * Undoes or redoes the latest entry that touched the open episode, or the one that a screen names. This episode shows
 * it at once, and the entry's other episodes follow with the save. Says whether the episode has such an entry.
 */
export function replay(is: Direction, named?: Entry): boolean {
  const { episode, history } = useSession.getState();
  const stale = stepIn(history, is, named?.key);
  if (!episode || !stale || !mayEdit()) return false;
  if (stale.change.input) {
    void replayInput(episode.id, is, stale.entry);
    return true;
  }
  const { change, skipped } = replayChange(episode, stale.change, Date.now());
  const isSkipped = isLapsed(stale.change, change);
  take({ is, entry: { ...stale.entry, scope: named?.scope }, change, isSkipped });
  if (isSkipped) notify(messages.stepSkipped(change.label));
  else if (skipped) notify(messages.rowsSkipped(skipped));
  return true;
}
