import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import { useSaving } from '../../app/saving';
import { words } from './phrases';
import styles from './saving.module.css';

export function SaveStatus(): ReactNode {
  const status = useSaving((saving) => saving.status);
  return (
    <span className={styles.status} data-status={status}>
      {status === 'saved' && <span aria-hidden>✓ </span>}
      <span>{say(words[status])}</span>
    </span>
  );
}
