import type { ReactNode } from 'react';
import type { Job } from '../../app/jobs';
import { say } from '../../app/locale';
import { Button } from './Button';
import styles from './kit.module.css';
import { Notice } from './Notice';
import { words } from './phrases';

/** A bar and Cancel while the job runs, its cause if it has failed, and otherwise nothing. */
export function JobProgress({ job, label }: { job: Omit<Job, 'run'>; label: string }): ReactNode {
  if (job.failure) return <Notice tone="error">{say(job.failure)}</Notice>;
  if (!job.running) return null;
  return (
    <div className={styles.job}>
      <span>{label}</span>
      <progress aria-label={label} value={job.progress} />
      <Button onClick={job.cancel}>{say(words.cancel)}</Button>
    </div>
  );
}
