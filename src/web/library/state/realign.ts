import { create } from 'zustand';
import type { Realignment } from '../../../services/realign';
import { clearProposed, countRealigned } from '../../../services/realign/keys';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { callWorker, createJob, useBackgroundJobs } from '../../kit/jobs';
import { dismiss, notify, notifyFailure, useNotices } from '../../kit/notices';
import { messages as session } from '../../session/messages';
import { messages } from '../realign/messages';

/** A large library takes minutes, so it goes on while other screens are used. */
export const realignJob = createJob(messages.realigning);

/** What re-aligning would change, while it waits for the lead's word. */
export const useProposal = create<{ proposal?: Realignment }>(() => ({}));

function closeProposal(): void {
  useProposal.setState({ proposal: undefined });
  for (const notice of useNotices.getState()) if (notice.message === messages.previewWaits) dismiss(notice);
}

/** The proposed episodes take as much room as the stored ones. */
export function discardProposal(): void {
  closeProposal();
  clearProposed(library).catch(notifyFailure);
}

/** How many episodes the last re-aligning changed, if it has not been taken back. */
export const useRealigned = (): number => useLibrary(countRealigned) ?? 0;

export async function proposeRealigning(ids: readonly string[]): Promise<void> {
  const proposal = await realignJob.getState().run(async (control) => {
    const made = await callWorker('realign', (api, onProgress) => api.proposeRealigning(ids, onProgress), control);
    const isElsewhere = useBackgroundJobs.getState().some(({ store }) => store === realignJob);
    if (isElsewhere) notify(messages.previewWaits, { tone: 'warning' });
    return made;
  });
  if (proposal) useProposal.setState({ proposal });
  else discardProposal();
}

export async function applyProposal({ changes }: Realignment): Promise<void> {
  closeProposal();
  const ids = changes.map(({ id }) => id);
  await realignJob.getState().run(async (control) => {
    await callWorker('realign', (api, onProgress) => api.applyRealigning(ids, onProgress), control);
    notify(messages.realigned(ids.length));
  });
  discardProposal();
}

export async function undoRealigning(): Promise<void> {
  const undone = await realignJob
    .getState()
    .run((control) => callWorker('realign', (api, onProgress) => api.undoRealigning(onProgress), control));
  if (undone?.episodes) notify(messages.undone(undone.episodes));
  if (undone?.left) notify(session.episodesLeft(undone.left), { tone: 'warning' });
}
