import type { ReactNode } from 'react';
import type { Summary } from '../../model/summary';
import styles from './kit.module.css';

/** Decided, confident and doubtful rows in proportion. The figures belong in text beside it. */
export function RowsBar({ rows }: Pick<Summary, 'rows'>): ReactNode {
  const shares = [rows.confirmed + rows.edited, rows.confident, rows.doubtful];
  return (
    <span className={styles.bar} aria-hidden>
      {shares.map((share, index) => (
        <span key={index} style={{ flexGrow: share, minWidth: share && 3 }} />
      ))}
    </span>
  );
}
