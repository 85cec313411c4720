import { useEffect, type ReactNode } from 'react';
import { Button } from './Button';
import type { Job } from './jobs';
import styles from './kit.module.css';
import { t } from './locale';
import { messages } from './messages';
import { Notice } from './Notice';

interface Props {
  readonly job: Omit<Job, 'run'>;
  readonly label: string;
}

export const JobBar = ({ job, label }: Props): ReactNode => (
  <div className={styles.job}>
    <span>{label}</span>
    <progress aria-label={label} value={job.progress} />
    <Button onClick={job.cancel}>{t(messages.cancel)}</Button>
  </div>
);

/** A bar and Cancel while the job runs, its cause if it has failed, and otherwise nothing. */
export function JobProgress({ job, label }: Props): ReactNode {
  const { watch } = job;
  useEffect(() => watch(), [watch]);
  if (job.failure) return <Notice tone="error">{t(job.failure)}</Notice>;
  return job.running && <JobBar job={job} label={label} />;
}
