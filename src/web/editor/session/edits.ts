import { stamped } from '../../../merge/stamp';
import { applyPatch, fits, STALE, type Change } from '../../../model/change';
import { advance, redoStep, undoStep, type Step } from '../../../model/history';
import { notify } from '../../kit/notices';
import { autosave } from './autosave';
import { messages } from './messages';
import { useSession } from './store';

function take(step: Step | undefined): boolean {
  const { episode, history, role } = useSession.getState();
  if (!episode || !step) return false;
  const refusal = role === 'follower' ? messages.following : !fits(episode.rows, step.change) && STALE;
  if (refusal) {
    notify(refusal);
    return false;
  }
  const next = { episode: applyPatch(episode, step.change), history: advance(history, step) };
  useSession.setState({ ...next, selection: step.change.selection.after });
  autosave(next, step);
  return true;
}

/** Applies, records and saves a change to the open episode. Where it cannot, it tells the user and returns false. */
export function commit(change: Change): boolean {
  const { episode } = useSession.getState();
  return take(episode && { is: 'do', change: stamped(episode, change, Date.now()) });
}

export const undo = (): boolean => take(undoStep(useSession.getState().history));

export const redo = (): boolean => take(redoStep(useSession.getState().history));
