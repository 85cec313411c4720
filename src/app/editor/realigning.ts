import type { EditorState, Outcome } from '../../editing/edit';
import type { Regrouping } from '../../editing/regroup';
import { STALE } from '../../model/change';
import type { Phrase } from '../../model/phrase';
import { notify, notifyFailure } from '../notices';
import { commit, useSession } from '../session';
import { says } from './phrases';
import { useView } from './view';
import { inWorker } from './worker';

/** Aligns the untouched rows again, as one step with whatever is `given`: rows edited first, pins or a clock. */
export async function realignAround(
  { episode, selection, signature }: EditorState,
  label: Phrase,
  given: Partial<Regrouping> = {},
): Promise<void> {
  if (useView.getState().isAligning) return;
  useView.setState({ isAligning: true });
  try {
    const outcome = await inWorker<Outcome>((api) => api.realignment({ episode, selection, signature }, label, given));
    if (useSession.getState().episode !== episode) notify(STALE);
    else if ('refused' in outcome) notify(outcome.refused);
    else if (commit(outcome)) notify(says.realigned);
  } catch (error) {
    notifyFailure(error);
  } finally {
    useView.setState({ isAligning: false });
  }
}
