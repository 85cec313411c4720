import { useEffect, type ReactNode } from 'react';
import { Workbench } from '../Editor';
import { StrandedDraft } from '../StrandedDraft';
import { messages as editor } from '../messages';
import { useSession } from '../../session';
import { currentGuide } from '../state/guide';
import { shortcutsOf, useKeymap } from '../state/keymap';
import { keyName } from '../../kit/keyname';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import { Page } from '../../page/Page';
import { messages } from '../../queue/messages';
import { QueueBar } from './QueueBar';
import { countItems, useCanUndo, useQueue } from './state/progress';
import { openQueue, restartQueue } from './state/queue';

const undoLast = (): void => currentGuide()?.replay('undo');

function undoByKey(event: KeyboardEvent): void {
  if (shortcutsOf('undo', useKeymap.getState()).some((key) => key === keyName(event))) undoLast();
}

function End(): ReactNode {
  const { queue } = useQueue();
  const canUndo = useCanUndo();
  useEffect(() => {
    addEventListener('keydown', undoByKey);
    return () => removeEventListener('keydown', undoByKey);
  }, []);
  const hasItems = Boolean(queue?.items.length);
  const actions = (
    <>
      {canUndo && <Button onClick={undoLast}>{t(messages.undo)}</Button>}
      {hasItems && <Button onClick={restartQueue}>{t(messages.again)}</Button>}
    </>
  );
  return (
    <Page title={t(queue?.title ?? messages.queue)}>
      <Notice actions={actions}>{t(hasItems ? messages.ended : queue ? messages.empty : messages.gone)}</Notice>
    </Page>
  );
}

/** The editor, led through a queue. The address stays the same throughout, so Back returns to where it was started. */
export function Queue({ id }: { id: string }): ReactNode {
  useEffect(() => openQueue(id), [id]);
  return (
    <>
      <CurrentItem />
      <StrandedDraft />
    </>
  );
}

function CurrentItem(): ReactNode {
  const episode = useSession((session) => session.episode);
  const failure = useSession((session) => session.failure);
  const hasEnded = useQueue((state) => state.queue !== undefined && state.at >= countItems(state));
  if (hasEnded) return <End />;
  if (episode?.rows.length) return <Workbench episode={episode} banner={<QueueBar />} />;
  const skip = <Button onClick={() => currentGuide()?.skip(1)}>{t(messages.skip)}</Button>;
  return (
    (failure ?? episode) && (
      <Page title={t(messages.queue)}>
        <Notice tone="error" actions={skip}>
          {t(failure ?? editor.noRows)}
        </Notice>
      </Page>
    )
  );
}
