import { useCallback, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { isLed, type QuestionId, type Round } from '../../../review/round/round';
import { totalWorkload, type Workload } from '../../../review/round/tasks';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { notifyFailure } from '../../kit/notices';
import { Page } from '../../page/Page';
import { SaveStatus } from '../../saving/SaveStatus';
import { useAnnotator } from '../../people/state/annotator';
import { messages as common } from '../messages';
import { questionWords } from '../questions';
import { ReturnAnswers } from '../ReturnAnswers';
import { discardDraft, loadDrafts } from '../state/drafts';
import { ReviewSession } from '../state/session';
import { useReviewResult } from '../useReviewJob';
import { Adequacy, DictionaryGrade, Fluency, Verify } from './choices';
import { Edit } from './Edit';
import { Equivalence } from './Equivalence';
import { messages } from './messages';
import styles from './session.module.css';
import type { TaskProps } from './task';
import { isTyping, useKeys } from './useKeys';

const VIEWS: Record<QuestionId, ComponentType<TaskProps>> = {
  adequacy: Adequacy,
  equivalence: Equivalence,
  fluency: Fluency,
  edit: Edit,
  verify: Verify,
  entry: DictionaryGrade,
};

function End({ round, session, workload }: { round: Round; session: ReviewSession; workload: Workload }): ReactNode {
  const left = workload.total - workload.done;
  return (
    <div className={styles.end}>
      <h2>{t(left ? messages.skipped(left) : workload.total ? messages.finished : common.noTasks)}</h2>
      {left > 0 && <Button onClick={() => session.resume()}>{t(messages.toSkipped)}</Button>}
      {isLed(round) ? <Link href={`/${round.id}`}>{t(messages.toResults)}</Link> : <ReturnAnswers round={round} />}
    </div>
  );
}

export function SessionPage({ round, question }: { round: Round; question: QuestionId }): ReactNode {
  const person = useAnnotator(({ id }) => id);
  const [session] = useState(() => new ReviewSession(round, question, person));
  useEffect(
    () =>
      void loadDrafts()
        .catch(notifyFailure)
        .then(() => session.resume()),
    [session],
  );
  const { place, workloads } = useStore(session.store);
  const [agenda] = useReviewResult(useCallback((api) => api.agendaOf(round.id, person), [round.id, person]));
  const byChunk = agenda?.get(question)?.map((workload, chunk) => workloads.get(chunk) ?? workload);
  const workload = byChunk && totalWorkload(byChunk);

  const View = VIEWS[question];
  const current = place?.tasks[place.index];
  const taskId = [round.id, person, question, place?.chunk, current?.key].join('/');
  // The arrows belong to the caret or the words where there is something to write.
  const hasArrows = question !== 'edit' && question !== 'equivalence';
  useKeys((event) => {
    const arrows = (hasArrows || !current) && !isTyping(event);
    if (event.key === 'PageUp' || (arrows && event.key === 'ArrowLeft')) session.back();
    else if (event.key === 'PageDown' || (arrows && event.key === 'ArrowRight')) session.skip();
    else return false;
    return true;
  });

  const status = (
    <div className={styles.status}>
      {workload && (
        <>
          <progress aria-label={t(messages.progress)} value={workload.done} max={workload.total || 1} />
          <span>{t(common.answered(workload.done, workload.total))}</span>
        </>
      )}
      <SaveStatus />
      <Link href={`/${round.id}`}>{t(messages.toRound)}</Link>
    </div>
  );
  return (
    <Page title={t(questionWords[question].name)} actions={status}>
      <div className={styles.session}>
        {current && (
          <>
            <h2>{t(questionWords[question].ask)}</h2>
            <View
              id={taskId}
              task={current.task}
              answer={current.answer}
              languages={round.languages}
              onAnswer={(answer) => {
                session.answer(answer);
                discardDraft(taskId);
              }}
            />
          </>
        )}
        {place && !current && workload && <End round={round} session={session} workload={workload} />}
        {place && (
          <div className={styles.moves}>
            <Button look="quiet" data-repeats onClick={() => session.back()}>
              <kbd aria-hidden>{hasArrows ? '←' : 'PgUp'}</kbd> {t(messages.back)}
            </Button>
            {current && byChunk && (
              <small>{t(messages.number(totalWorkload(byChunk.slice(0, place.chunk)).total + place.index + 1))}</small>
            )}
            <Button look="quiet" data-repeats disabled={!current} onClick={() => session.skip()}>
              {t(current?.answer === undefined ? messages.skip : messages.next)}{' '}
              <kbd aria-hidden>{hasArrows ? '→' : 'PgDn'}</kbd>
            </Button>
          </div>
        )}
      </div>
    </Page>
  );
}
