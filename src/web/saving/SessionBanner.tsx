import type { ReactNode } from 'react';
import { takeOver, useSession } from '../session';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { messages } from './messages';
import styles from './saving.module.css';

export function SessionBanner(): ReactNode {
  if (useSession(({ role }) => role) === 'editor') return null;
  return (
    <div className={styles.banner}>
      <Notice tone="warning" actions={<Button onClick={takeOver}>{t(messages.takeOver)}</Button>}>
        {t(messages.following)}
      </Notice>
    </div>
  );
}
