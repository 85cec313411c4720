import type { ReactNode } from 'react';
import { CommandButton } from '../CommandButton';
import { t } from '../../kit/locale';
import { messages } from '../../queue/messages';
import styles from './queue.module.css';
import { countItems, itemAt, useQueue } from './state/progress';

export function QueueBar(): ReactNode {
  const state = useQueue();
  const { queue, at } = state;
  const repeats = itemAt(state, at)?.repeats?.length ?? 0;
  return (
    <nav aria-label={t(messages.queue)} className={styles.bar}>
      <strong role="status">{t(messages.place(at + 1, countItems(state)))}</strong>
      <span>{queue && t(queue.title)}</span>
      {repeats > 0 && <em>{t(messages.repeats(repeats))}</em>}
      <CommandButton id="previousDoubtful">{t(messages.previous)}</CommandButton>
      <CommandButton id="nextDoubtful">{t(messages.skip)}</CommandButton>
    </nav>
  );
}
