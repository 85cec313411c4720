import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import { takeOver, useSession } from '../../app/session';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { words } from './phrases';
import styles from './saving.module.css';

export function SessionBanner(): ReactNode {
  if (useSession(({ role }) => role) === 'editor') return null;
  return (
    <div className={styles.banner}>
      <Notice tone="warning" actions={<Button onClick={takeOver}>{say(words.takeOver)}</Button>}>
        {say(words.following)}
      </Notice>
    </div>
  );
}
