import type { ReactNode } from 'react';
import styles from './review.module.css';

/** Lets a table that is wider than the window be scrolled, by keyboard too. */
export const Scroller = ({ label, children }: { label: string; children: ReactNode }): ReactNode => (
  <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
    {children}
  </div>
);
