import type { ReactNode } from 'react';
import { t } from '../kit/locale';
import { messages } from './messages';
import styles from './saving.module.css';
import { useSaving } from '../kit/saving';

export function SaveStatus(): ReactNode {
  const status = useSaving((saving) => saving.status);
  return (
    <span className={styles.status} data-status={status}>
      {status === 'saved' && <span aria-hidden>✓ </span>}
      <span>{t(messages[status])}</span>
    </span>
  );
}
