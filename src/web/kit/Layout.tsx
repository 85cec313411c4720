import type { ComponentProps, ReactNode } from 'react';
import styles from './kit.module.css';

/** Controls side by side, wrapping when narrow. */
export const Inline = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.row}>{children}</div>
);

/** Controls that stay in sight while what they act on scrolls. */
export const StickyBar = ({ className, ...props }: ComponentProps<'div'>): ReactNode => (
  <div className={[styles.stickyBar, className].join(' ')} {...props} />
);

interface SectionProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export const Section = ({ title, actions, children }: SectionProps): ReactNode => (
  <section className={styles.section}>
    <div className={styles.heading}>
      <h2>{title}</h2>
      {actions}
    </div>
    {children}
  </section>
);

/** A label above its control. */
export const Field = ({ label, children }: { label: string; children: ReactNode }): ReactNode => (
  <label className={styles.field}>
    <span>{label}</span>
    {children}
  </label>
);
