import type { Message } from '../../../base/message';
import type { EditorState, EditResult } from '../../../editing/edit';
import type { Regrouping } from '../../../editing/regroup';
import { STALE, type Change } from '../../../model/change';
import { callWorker, createJob } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { commit, mayEdit, useSession } from '../../session';
import { says } from './messages';

export const realignment = createJob();

/** Aligns the rows that are not held again, as one step with whatever is `given`: rows edited first, pins or shifts. */
export async function realignAround(
  { episode, selection, signature }: EditorState,
  label: Message,
  given: Partial<Regrouping> = {},
): Promise<void> {
  if (!mayEdit()) return;
  const outcome = await realignment
    .getState()
    .run((control) =>
      callWorker<'editor', EditResult>(
        'editor',
        (api) => api.realignEpisode({ episode, selection, signature }, label, given),
        { ...control, despiteUnsaved: true },
      ),
    );
  const { failure } = realignment.getState();
  if (!outcome) return failure && notify(failure, { tone: 'error' });
  if (useSession.getState().episode !== episode) notify(STALE);
  else if ('refused' in outcome) notify(outcome.refused);
  else if (commit(outcome)) notify(says.realigned);
}

/** Gives a settlement whose leftover cues are aligned again, or nothing if the episode has changed meanwhile. */
export async function withLeftoversAligned({ episode }: EditorState, settlement: Change): Promise<Change | undefined> {
  if (!mayEdit()) return undefined;
  const aligned = await realignment.getState().run((control) =>
    callWorker<'editor', Change>('editor', (api) => api.realignLeftovers(episode, settlement), {
      ...control,
      despiteUnsaved: true,
    }),
  );
  if (useSession.getState().episode !== episode) return void notify(STALE);
  // Without the aligner they are only left in doubt.
  return aligned ?? (realignment.getState().failure && settlement);
}
