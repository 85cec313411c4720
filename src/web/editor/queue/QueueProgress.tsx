import type { ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { t } from '../../kit/locale';
import { messages } from '../../queue/messages';
import styles from '../bars/bars.module.css';
import { CommandButton } from '../CommandButton';
import { COMMANDS } from '../commands';
import { countItems, itemAt, useQueue } from './state/progress';

export const useNextLabel = (): Message =>
  useQueue(({ queue }) => (queue?.of === 'pairs' ? messages.nextPair : COMMANDS.nextDoubtful.label));

/** It stands in the header, in place of the episode's own figures. */
export function QueueProgress(): ReactNode {
  const state = useQueue();
  return (
    <nav aria-label={t(messages.queue)}>
      <div className={styles.queue}>
        <strong role="status">{t(messages.place(state.at + 1, countItems(state)))}</strong>{' '}
        <span>· {state.queue && t(state.queue.title)}</span>
      </div>
      <CommandButton id="previousDoubtful">{t(messages.previous)}</CommandButton>
      <CommandButton id="nextDoubtful" className={styles.next}>
        {t(useNextLabel())}
      </CommandButton>
    </nav>
  );
}

export function RepeatsNote(): ReactNode {
  const repeats = useQueue((state) => itemAt(state, state.at)?.repeats?.length ?? 0);
  return (
    repeats > 0 && (
      <p role="status" className={styles.prompt}>
        {t(messages.repeats(repeats))}
      </p>
    )
  );
}
