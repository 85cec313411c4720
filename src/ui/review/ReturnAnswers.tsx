import type { ReactNode } from 'react';
import { useAnnotator } from '../../app/annotator';
import { say } from '../../app/locale';
import { notify } from '../../app/notices';
import type { Round } from '../../review/round/round';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { JobProgress } from '../kit/JobProgress';
import { NameField } from '../shell/NameField';
import { words } from './phrases';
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
    notify(words.answersWritten(written.count));
  }

  return (
    <div className={styles.form}>
      <p>{say(words.returnHelp)}</p>
      <NameField />
      <Button look="primary" disabled={job.running} onClick={write}>
        {say(words.exportAnswers)}
      </Button>
      <JobProgress job={job} label={say(words.writing)} />
    </div>
  );
}
