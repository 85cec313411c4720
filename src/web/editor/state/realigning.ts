import type { Message } from '../../../base/message';
import type { EditorState, EditResult } from '../../../editing/edit';
import type { Regrouping } from '../../../editing/regroup';
import { STALE } from '../../../model/change';
import { createJob } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { commit, useSession } from '../session';
import { says } from './messages';
import { inWorker } from './worker';

export const realignment = createJob();

/** Aligns the untouched rows again, as one step with whatever is `given`: rows edited first, pins or a clock. */
export async function realignAround(
  { episode, selection, signature }: EditorState,
  label: Message,
  given: Partial<Regrouping> = {},
): Promise<void> {
  const outcome = await realignment
    .getState()
    .run((control) =>
      inWorker<EditResult>((api) => api.realignment({ episode, selection, signature }, label, given), control),
    );
  const { failure } = realignment.getState();
  if (!outcome) return failure && notify(failure, { tone: 'error' });
  if (useSession.getState().episode !== episode) notify(STALE);
  else if ('refused' in outcome) notify(outcome.refused);
  else if (commit(outcome)) notify(says.realigned);
}
