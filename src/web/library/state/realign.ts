import { create } from 'zustand';
import type { Realignment } from '../../../services/realign';
import { countRealigned } from '../../../services/realign/keys';
import { useLibrary } from '../../../storage/live';
import { callWorker, createJob } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { messages } from '../realign/messages';

/** A large library takes minutes, so it goes on while other screens are used. */
export const realignJob = createJob(messages.realigning);

/** What re-aligning would change, while it waits for the lead's word. */
export const useProposal = create<{ proposal?: Realignment }>(() => ({}));

export const discardProposal = (): void => useProposal.setState({ proposal: undefined });

/** How many episodes the last re-aligning changed, if it has not been taken back. */
export const useRealigned = (): number => useLibrary(countRealigned) ?? 0;

export async function proposeRealigning(ids: readonly string[]): Promise<void> {
  const proposal = await realignJob
    .getState()
    .run((control) => callWorker('realign', (api, onProgress) => api.proposeRealigning(ids, onProgress), control));
  useProposal.setState({ proposal });
}

export async function applyProposal({ changes }: Realignment): Promise<void> {
  discardProposal();
  const ids = changes.map(({ id }) => id);
  const count = await realignJob
    .getState()
    .run((control) => callWorker('realign', (api, onProgress) => api.applyRealigning(ids, onProgress), control));
  if (count) notify(messages.realigned(count));
}

export async function undoRealigning(): Promise<void> {
  const count = await realignJob
    .getState()
    .run((control) => callWorker('realign', (api, onProgress) => api.undoRealigning(onProgress), control));
  if (count !== undefined) notify(messages.undone(count));
}
