import { recordPatch } from '../../merge/record';
import { replayStep } from '../../merge/replay';
import { applyPatch, fits, isEmptyPatch, STALE, type Change } from '../../model/change';
import { advance, redoStep, undoStep, type Step } from '../../model/history';
import { callWorker, createJob } from '../kit/jobs';
import { notify } from '../kit/notices';
import { autosave } from './autosave';
import { messages } from './messages';
import { useSession } from './store';

const rereading = createJob(messages.rereading);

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
  take({ is: 'do', change: recordPatch(episode, change, Date.now()) });
  return true;
}

/** A change of styles or files is taken by a worker, and the editor follows the library. */
async function replayInput(id: string, is: 'undo' | 'redo', { label }: Change): Promise<void> {
  const { run } = rereading.getState();
  const hasFitted = await run((control) => callWorker('styles', (api) => api.replayInputStep(id, is), control));
  if (hasFitted === false) notify(messages.stepSkipped(label));
}

function replay(stale: Step | undefined): void {
  const { episode } = useSession.getState();
  if (!episode || !stale || stale.is === 'do' || !mayEdit()) return;
  if (stale.change.input) return void replayInput(episode.id, stale.is, stale.change);
  const { step, skipped } = replayStep(episode, stale, Date.now());
  take(step);
  if (isEmptyPatch(step.change) && !step.change.elsewhere) notify(messages.stepSkipped(step.change.label));
  else if (skipped) notify(messages.rowsSkipped(skipped));
}

export const undo = (): void => replay(undoStep(useSession.getState().history));

export const redo = (): void => replay(redoStep(useSession.getState().history));
