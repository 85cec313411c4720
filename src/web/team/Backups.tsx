import { useState, type ReactNode } from 'react';
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { useJob, type JobControl } from '../kit/jobs';
import { Inline, Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { messages } from './messages';
import { restoreBackup } from './state/restore';
import { StorageFacts } from './StorageFacts';
import styles from './team.module.css';
import { useBackupJob } from './useBackupJob';

interface RestoreNotice {
  readonly name: string;
  readonly message: Message;
  readonly tone?: 'error';
}

export function Backups(): ReactNode {
  const backup = useBackupJob();
  const restoring = useJob();
  const [outcomes, setOutcomes] = useState<readonly RestoreNotice[]>([]);
  const isBusy = backup.running || restoring.running;

  async function restoreEach(files: readonly File[], control: JobControl): Promise<void> {
    setOutcomes([]);
    for (const file of files) {
      const outcome = await restoreBackup(file, control).then(
        (message) => ({ message }),
        (error: unknown) => ({ message: causeOf(error), tone: 'error' as const }),
      );
      if (control.signal?.aborted) return;
      setOutcomes((earlier) => [...earlier, { name: file.name, ...outcome }]);
    }
  }

  return (
    <Section title={t(messages.backups)}>
      <p className={styles.about}>{t(messages.aboutBackups)}</p>
      <Inline>
        <Button look="primary" disabled={isBusy} onClick={() => backup.download()}>
          {t(messages.backUp)}
        </Button>
        <FileButton
          multiple
          disabled={isBusy}
          onFiles={(files) => restoring.run((control) => restoreEach(files, control))}
        >
          {t(messages.restore)}
        </FileButton>
      </Inline>
      <JobProgress job={backup} label={t(messages.packing)} />
      <JobProgress job={restoring} label={t(messages.restoring)} />
      {outcomes.map(({ name, message, tone }, index) => (
        <Notice key={index} tone={tone}>
          <strong>{name}</strong>: {t(message)}
        </Notice>
      ))}
      <StorageFacts key={outcomes.length} />
    </Section>
  );
}
