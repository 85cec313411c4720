import { useCallback, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useAnnotator } from '../../app/annotator';
import { say } from '../../app/locale';
import type { Round } from '../../review/round/round';
import { together } from '../../review/round/tasks';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { Section } from '../kit/Layout';
import { Page } from '../kit/Page';
import { directionOf } from './format';
import { OpenFiles } from './OpenFiles';
import { words } from './phrases';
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
  const steps = Array.from(agenda ?? [], ([question, workloads]) => ({ question, ...together(workloads) }));
  const actions = (
    <>
      <TrashButton round={round} />
      <OpenFiles label={words.openFile} job={opening} onOpened={recount} />
    </>
  );
  return (
    <Page title={round.name} actions={actions}>
      <p className={styles.facts}>
        {say(workflowWords[round.workflow].name)} · {directionOf(round.languages)}
      </p>
      <JobProgress job={opening.running || opening.failure ? opening : job} label={say(words.opening)} />
      {agenda && steps.every(({ total }) => !total) && <p>{say(words.noTasks)}</p>}
      <div className={styles.cards}>
        {steps
          .filter(({ total }) => total)
          .map(({ question, done, total }) => (
            <section key={question} className={styles.card} aria-label={say(questionWords[question].name)}>
              <h2>{say(questionWords[question].name)}</h2>
              <small>{say(questionWords[question].ask)}</small>
              <progress aria-label={say(words.answered(done, total))} value={done} max={total} />
              <span>{say(words.answered(done, total))}</span>
              <Button look={done < total ? 'primary' : undefined} onClick={() => navigate(`/${round.id}/${question}`)}>
                {say(done < total ? words.answer : words.lookOver)}
              </Button>
            </section>
          ))}
      </div>
      <Section title={say(words.returnTitle)}>
        <ReturnAnswers round={round} />
      </Section>
    </Page>
  );
}
