import type { ReactNode } from 'react';
import type { Round } from '../../review/round/round';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { JobProgress } from '../kit/JobProgress';
import { t } from '../kit/locale';
import { notify } from '../kit/notices';
import { NameField } from '../people/NameField';
import { useAnnotator } from '../people/state/annotator';
import { messages } from './messages';
import styles from './review.module.css';
import { useReviewJob } from './useReviewJob';

export function ReturnAnswers({ round }: { round: Round }): ReactNode {
  const { id, name: typed } = useAnnotator();
  const name = typed.trim();
  const job = useReviewJob();

  async function write(): Promise<void> {
    const written = await job.call((api) => api.writeAnswersFile(round.id, { id, name }));
    if (!written) return;
    download(`${round.name}.${name || id}.answers.json`, written.blob);
    notify(messages.answersWritten(written.count));
  }

  return (
    <div className={styles.form}>
      <p>{t(messages.returnHelp)}</p>
      <NameField />
      <Button look="primary" disabled={job.running} onClick={write}>
        {t(messages.exportAnswers)}
      </Button>
      <JobProgress job={job} label={t(messages.writing)} />
    </div>
  );
}
