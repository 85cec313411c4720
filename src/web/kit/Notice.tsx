import type { ReactNode } from 'react';
import styles from './kit.module.css';

interface Props {
  readonly tone?: 'warning' | 'error';
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Notice({ tone, actions, children }: Props): ReactNode {
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} className={`${styles.notice} ${tone ? styles[tone] : ''}`}>
      <div>{children}</div>
      {actions && <div className={styles.row}>{actions}</div>}
    </div>
  );
}
