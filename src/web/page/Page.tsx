import type { ReactNode } from 'react';
import { TopBar } from './TopBar';
import styles from '../kit/kit.module.css';
import { useTitle } from '../kit/useTitle';

interface Props {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of every screen but the editor. */
export function Page({ title, actions, children }: Props): ReactNode {
  useTitle(title);
  return (
    <>
      <TopBar />
      <main className={styles.page}>
        <div className={styles.heading}>
          <h1>{title}</h1>
          {actions}
        </div>
        {children}
      </main>
    </>
  );
}
