import type { OpenEpisode } from '../../../services/editing/steps';
import { askBeforeLeaving } from '../../kit/leaving';
import { notifyFailure } from '../../kit/notices';
import { openEpisode, useSession } from '../../session';
import { followAlternatives } from './alternatives';
import { currentGuide } from './guide';
import { followMeaning } from './meaning';
import { attachMedia } from './media';
import { realignment } from './realigning';
import { keepDraft, watchSession } from './run';
import { surveySeries } from './series';
import { FIRST_VIEW, useView } from './view';
import { closeEditorWorker } from './worker';

/** Opens an episode for editing, and returns how to close it. */
export function openEditor(id: string, ahead?: OpenEpisode): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  useView.setState(FIRST_VIEW, true);
  const stopWatching = watchSession();
  const stopOffering = followAlternatives();
  const stopExamining = followMeaning();
  const stopSurveying = useSession.subscribe(({ episode }, before) => {
    if (!episode || before.episode) return;
    surveySeries(episode, signal).catch((error) => signal.aborted || notifyFailure(error));
  });
  const close = openEpisode(id, keepDraft, ahead);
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
    if (!currentGuide()) closeEditorWorker();
    attachMedia();
    close();
  };
}
