import { askBeforeLeaving } from '../../kit/leaving';
import { notifyFailure } from '../../kit/notices';
import { openEpisode, useSession } from '../session';
import { followAlternatives } from './alternatives';
import { followMeaning } from './meaning';
import { attachMedia } from './media';
import { realignment } from './realigning';
import { keepDraft, watchSession } from './run';
import { surveySeries } from './series';
import { FIRST_VIEW, useView } from './view';

/** Opens an episode for editing, and returns how to close it. */
export function openEditor(id: string): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  useView.setState(FIRST_VIEW, true);
  const close = openEpisode(id, keepDraft);
  const stopWatching = watchSession();
  const stopOffering = followAlternatives();
  const stopExamining = followMeaning();
  const stopSurveying = useSession.subscribe(({ episode }, before) => {
    if (!episode || before.episode) return;
    surveySeries(episode, signal).catch((error) => signal.aborted || notifyFailure(error));
  });
  const stopGuarding = askBeforeLeaving(() => useView.getState().tool?.is === 'draft');
  return () => {
    keepDraft();
    closing.abort();
    realignment.getState().cancel();
    stopGuarding();
    stopWatching();
    stopOffering();
    stopExamining();
    stopSurveying();
    attachMedia();
    close();
  };
}
