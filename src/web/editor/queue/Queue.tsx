import { useEffect, type ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { Workbench } from '../Editor';
import { StrandedDraft } from '../StrandedDraft';
import { messages as editor } from '../messages';
import { useSession } from '../../session';
import { currentGuide } from '../state/guide';
import { commandFor } from '../state/keymap';
import { keyName } from '../../kit/keyname';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import { Page } from '../../page/Page';
import { messages } from '../../queue/messages';
import { QueueProgress, RepeatsNote, useNextLabel } from './QueueProgress';
import { countItems, useCanUndo, useQueue } from './state/progress';
import { openQueue, restartQueue } from './state/queue';

const undoLast = (): void => currentGuide()?.replay('undo');

/** With no rows on show, the queue's own keys still work. */
function useQueueKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const command = (event.target as Element).closest('dialog') ? undefined : commandFor(keyName(event) ?? '');
      if (command === 'undo') undoLast();
      if (command === 'nextDoubtful') currentGuide()?.skip(1);
      if (command === 'previousDoubtful') currentGuide()?.skip(-1);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

function End(): ReactNode {
  const { queue, hasSkipped } = useQueue();
  const canUndo = useCanUndo();
  useQueueKeys();
  const actions = (
    <>
      {canUndo && <Button onClick={undoLast}>{t(messages.undo)}</Button>}
      {hasSkipped && (
        <Button look="primary" onClick={restartQueue}>
          {t(messages.again)}
        </Button>
      )}
    </>
  );
  const ended = hasSkipped ? messages.ended : messages.finished;
  return (
    <Page title={t(queue?.title ?? messages.queue)}>
      <Notice actions={actions}>{t(queue?.items.length ? ended : queue ? messages.empty : messages.gone)}</Notice>
    </Page>
  );
}

function Unreadable({ cause }: { cause: Message }): ReactNode {
  useQueueKeys();
  const next = <Button onClick={() => currentGuide()?.skip(1)}>{t(useNextLabel())}</Button>;
  return (
    <Page title={t(messages.queue)}>
      <Notice tone="error" actions={next}>
        {t(cause)}
      </Notice>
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
  if (episode?.rows.length) return <Workbench episode={episode} progress={<QueueProgress />} note={<RepeatsNote />} />;
  return (failure ?? episode) && <Unreadable cause={failure ?? editor.noRows} />;
}
