import { useState, type ReactNode } from 'react';
import { restoreBackup } from '../../app/backup/restore';
import { useJob, type JobControl } from '../../app/jobs';
import { say } from '../../app/locale';
import { causeOf, type Phrase } from '../../model/phrase';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { Inline, Section } from '../kit/Layout';
import { Notice } from '../kit/Notice';
import { words } from './phrases';
import { StorageFacts } from './StorageFacts';
import styles from './team.module.css';
import { useBackupJob } from './useBackupJob';

interface Outcome {
  readonly name: string;
  readonly phrase: Phrase;
  readonly tone?: 'error';
}

export function Backups(): ReactNode {
  const backup = useBackupJob();
  const restoring = useJob();
  const [outcomes, setOutcomes] = useState<readonly Outcome[]>([]);
  const isBusy = backup.running || restoring.running;

  async function restoreEach(files: readonly File[], control: JobControl): Promise<void> {
    setOutcomes([]);
    for (const file of files) {
      const outcome = await restoreBackup(file, control).then(
        (phrase) => ({ phrase }),
        (error: unknown) => ({ phrase: causeOf(error), tone: 'error' as const }),
      );
      if (control.signal?.aborted) return;
      setOutcomes((earlier) => [...earlier, { name: file.name, ...outcome }]);
    }
  }

  return (
    <Section title={say(words.backups)}>
      <p className={styles.about}>{say(words.aboutBackups)}</p>
      <Inline>
        <Button look="primary" disabled={isBusy} onClick={() => backup.download()}>
          {say(words.backUp)}
        </Button>
        <FileButton
          multiple
          disabled={isBusy}
          onFiles={(files) => restoring.run((control) => restoreEach(files, control))}
        >
          {say(words.restore)}
        </FileButton>
      </Inline>
      <JobProgress job={backup} label={say(words.packing)} />
      <JobProgress job={restoring} label={say(words.restoring)} />
      {outcomes.map(({ name, phrase, tone }, index) => (
        <Notice key={index} tone={tone}>
          <strong>{name}</strong>: {say(phrase)}
        </Notice>
      ))}
      <StorageFacts key={outcomes.length} />
    </Section>
  );
}
