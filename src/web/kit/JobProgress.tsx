import type { ReactNode } from 'react';
import { Button } from './Button';
import type { Job } from './jobs';
import styles from './kit.module.css';
import { t } from './locale';
import { messages } from './messages';
import { Notice } from './Notice';

/** A bar and Cancel while the job runs, its cause if it has failed, and otherwise nothing. */
export function JobProgress({ job, label }: { job: Omit<Job, 'run'>; label: string }): ReactNode {
  if (job.failure) return <Notice tone="error">{t(job.failure)}</Notice>;
  if (!job.running) return null;
  return (
    <div className={styles.job}>
      <span>{label}</span>
      <progress aria-label={label} value={job.progress} />
      <Button onClick={job.cancel}>{t(messages.cancel)}</Button>
    </div>
  );
}
