import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { Inline, Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { messages } from './messages';
import { backupJob, downloadBackup } from './state/make';
import { restoreBackups, restoreJob } from './state/restore';
import { StorageFacts } from './StorageFacts';
import styles from './team.module.css';

export function Backups(): ReactNode {
  const backup = useStore(backupJob);
  const restoring = useStore(restoreJob);
  const isBusy = backup.running || restoring.running;
  function restore(files: File[]): void {
    const backups = files.map((file) => ({ path: file.name, blob: file }));
    void restoring.run((control) => restoreBackups(backups, control));
  }

  return (
    <Section title={t(messages.backups)}>
      <p className={styles.about}>{t(messages.aboutBackups)}</p>
      <Inline>
        <Button look="primary" disabled={isBusy} onClick={downloadBackup}>
          {t(messages.backUp)}
        </Button>
        <FileButton multiple disabled={isBusy} onFiles={restore}>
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
