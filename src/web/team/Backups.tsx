import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { Inline, Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { messages } from './messages';
import { backupJob, downloadBackup } from './state/make';
import { restoreFiles, restoreJob } from './state/restore';
import { StorageFacts } from './StorageFacts';
import { UnfinishedRestores } from './UnfinishedRestore';
import styles from './team.module.css';

export function Backups(): ReactNode {
  const backup = useStore(backupJob);
  const restoring = useStore(restoreJob);
  const isBusy = backup.running || restoring.running;

  return (
    <Section title={t(messages.backups)}>
      <p className={styles.about}>{t(messages.aboutBackups)}</p>
      <UnfinishedRestores />
      <Inline>
        <Button look="primary" disabled={isBusy} onClick={downloadBackup}>
          {t(messages.backUp)}
        </Button>
        <FileButton multiple disabled={isBusy} onFiles={restoreFiles}>
          {t(messages.restore)}
        </FileButton>
      </Inline>
      <JobProgress job={backup} label={t(messages.packing)} />
      <JobProgress job={restoring} label={t(messages.restoring)} />
      {/* Measured again after a restore. */}
      <StorageFacts key={String(restoring.running)} />
    </Section>
  );
}
