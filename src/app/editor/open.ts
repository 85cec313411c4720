import { isSample } from '../../importing/sample/is-sample';
import { notifyFailure } from '../notices';
import { openEpisode, useSession } from '../session';
import { useLooks } from './looks';
import { attachMedia } from './media';
import { followReadings } from './readings';
import { realignment } from './realigning';
import { keepDraft, watchSession } from './run';
import { surveySeries } from './series';
import { FIRST_VIEW, useView } from './view';

function guardDraft(event: Event): void {
  if (useView.getState().tool?.is === 'draft') event.preventDefault();
}

/** Opens an episode for editing, and returns how to close it. */
export function openEditor(id: string): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  useView.setState(FIRST_VIEW, true);
  const close = openEpisode(id);
  const stopWatching = watchSession();
  const stopReading = followReadings();
  const stopGreeting = useSession.subscribe(({ episode }, before) => {
    if (!episode || before.episode) return;
    useView.setState({ isTouring: isSample(episode) && !useLooks.getState().hasToured });
    surveySeries(episode, signal).catch((error) => signal.aborted || notifyFailure(error));
  });
  addEventListener('beforeunload', guardDraft, { signal });
  return () => {
    keepDraft();
    closing.abort();
    realignment.getState().cancel();
    stopWatching();
    stopReading();
    stopGreeting();
    attachMedia();
    close();
  };
}
