import { useCallback, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Round } from '../../review/round/round';
import { totalWorkload } from '../../review/round/tasks';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { Page } from '../page/Page';
import { useAnnotator } from '../people/state/annotator';
import { directionOf } from './format';
import { messages } from './messages';
import { OpenFiles } from './OpenFiles';
import { questionWords, workflowWords } from './questions';
import { ReturnAnswers } from './ReturnAnswers';
import styles from './review.module.css';
import { TrashButton } from './TrashButton';
import { useReviewJob, useReviewResult } from './useReviewJob';

/** A round as someone sees it who was sent its file: their own tasks, and no results. */
export function ReviewerPage({ round }: { round: Round }): ReactNode {
  const [, navigate] = useLocation();
  const person = useAnnotator(({ id }) => id);
  const opening = useReviewJob();
  const [agenda, job, recount] = useReviewResult(
    useCallback((api) => api.agendaOf(round.id, person), [round.id, person]),
  );
  const steps = Array.from(agenda ?? [], ([question, workloads]) => ({ question, ...totalWorkload(workloads) }));
  const actions = (
    <>
      <TrashButton round={round} />
      <OpenFiles label={messages.openFile} job={opening} onOpened={recount} />
    </>
  );
  return (
    <Page title={round.name} actions={actions}>
      <p className={styles.facts}>
        {t(workflowWords[round.workflow].name)} · {directionOf(round.languages)}
      </p>
      <JobProgress job={opening.running || opening.failure ? opening : job} label={t(messages.opening)} />
      {agenda && steps.every(({ total }) => !total) && <p>{t(messages.noTasks)}</p>}
      <div className={styles.cards}>
        {steps
          .filter(({ total }) => total)
          .map(({ question, done, total }) => (
            <section key={question} className={styles.card} aria-label={t(questionWords[question].name)}>
              <h2>{t(questionWords[question].name)}</h2>
              <small>{t(questionWords[question].ask)}</small>
              <progress aria-label={t(messages.answered(done, total))} value={done} max={total} />
              <span>{t(messages.answered(done, total))}</span>
              <Button look={done < total ? 'primary' : undefined} onClick={() => navigate(`/${round.id}/${question}`)}>
                {t(done < total ? messages.answer : messages.lookOver)}
              </Button>
            </section>
          ))}
      </div>
      <Section title={t(messages.returnTitle)}>
        <ReturnAnswers round={round} />
      </Section>
    </Page>
  );
}
