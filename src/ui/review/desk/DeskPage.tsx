import { useCallback, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { useAnnotator } from '../../../app/annotator';
import { say } from '../../../app/locale';
import { Desk } from '../../../app/review/desk';
import { useSaving } from '../../../app/saving';
import type { QuestionId } from '../../../review/round/questions';
import { isLed, type Round } from '../../../review/round/round';
import { together, type Workload } from '../../../review/round/tasks';
import { Button } from '../../kit/Button';
import { Page } from '../../kit/Page';
import { SaveFailure } from '../../saving/SaveFailure';
import { SaveStatus } from '../../saving/SaveStatus';
import { words as common } from '../phrases';
import { questionWords } from '../questions';
import { ReturnAnswers } from '../ReturnAnswers';
import { useReviewResult } from '../useReviewJob';
import { Adequacy, Entry, Fluency, Verify } from './choices';
import styles from './desk.module.css';
import { Edit } from './Edit';
import { Equivalence } from './Equivalence';
import { words } from './phrases';
import type { TaskProps } from './task';
import { isTyping, useKeys } from './useKeys';

const VIEWS: Record<QuestionId, ComponentType<TaskProps>> = {
  adequacy: Adequacy,
  equivalence: Equivalence,
  fluency: Fluency,
  edit: Edit,
  verify: Verify,
  entry: Entry,
};

function End({ round, desk, workload }: { round: Round; desk: Desk; workload: Workload }): ReactNode {
  const left = workload.total - workload.done;
  return (
    <div className={styles.end}>
      <h2>{say(left ? words.skipped(left) : workload.total ? words.finished : common.noTasks)}</h2>
      {left > 0 && <Button onClick={() => desk.resume()}>{say(words.toSkipped)}</Button>}
      {isLed(round) ? <Link href={`/${round.id}`}>{say(words.toResults)}</Link> : <ReturnAnswers round={round} />}
    </div>
  );
}

export function DeskPage({ round, question }: { round: Round; question: QuestionId }): ReactNode {
  const person = useAnnotator(({ id }) => id);
  const [desk] = useState(() => new Desk(round, question, person));
  useEffect(() => void desk.resume(), [desk]);
  const { place, workloads } = useStore(desk.store);
  const [agenda] = useReviewResult(useCallback((api) => api.agendaOf(round.id, person), [round.id, person]));
  const byChunk = agenda?.get(question)?.map((workload, chunk) => workloads.get(chunk) ?? workload);
  const workload = byChunk && together(byChunk);

  const cause = useSaving((saving) => saving.cause);

  const View = VIEWS[question];
  const current = place?.tasks[place.index];
  // The arrows belong to the caret or the words where there is something to write.
  const hasArrows = question !== 'edit' && question !== 'equivalence';
  useKeys((event) => {
    const arrows = (hasArrows || !current) && !isTyping(event);
    if (event.key === 'PageUp' || (arrows && event.key === 'ArrowLeft')) desk.back();
    else if (event.key === 'PageDown' || (arrows && event.key === 'ArrowRight')) desk.skip();
    else return false;
    return true;
  });

  const status = (
    <div className={styles.status}>
      {workload && (
        <>
          <progress aria-label={say(words.progress)} value={workload.done} max={workload.total || 1} />
          <span>{say(common.answered(workload.done, workload.total))}</span>
        </>
      )}
      <SaveStatus />
      <Link href={`/${round.id}`}>{say(words.toRound)}</Link>
    </div>
  );
  return (
    <Page title={say(questionWords[question].name)} actions={status}>
      {cause && <SaveFailure cause={cause} />}
      <div className={styles.desk}>
        {current && (
          <>
            <h2>{say(questionWords[question].ask)}</h2>
            <View
              id={`${place.chunk}/${current.key}`}
              task={current.task}
              answer={current.answer}
              languages={round.languages}
              onAnswer={(answer) => desk.answer(answer)}
            />
          </>
        )}
        {place && !current && workload && <End round={round} desk={desk} workload={workload} />}
        {place && (
          <div className={styles.moves}>
            <Button look="quiet" onClick={() => desk.back()}>
              <kbd aria-hidden>{hasArrows ? '←' : 'PgUp'}</kbd> {say(words.back)}
            </Button>
            {current && byChunk && (
              <small>{say(words.number(together(byChunk.slice(0, place.chunk)).total + place.index + 1))}</small>
            )}
            <Button look="quiet" disabled={!current} onClick={() => desk.skip()}>
              {say(current?.answer === undefined ? words.skip : words.next)}{' '}
              <kbd aria-hidden>{hasArrows ? '→' : 'PgDn'}</kbd>
            </Button>
          </div>
        )}
      </div>
    </Page>
  );
}
