import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { say, sayTime } from '../../app/locale';
import { changeRound, purgeRound, useRounds } from '../../app/review/rounds';
import { figure } from '../../model/phrase';
import type { Round } from '../../review/round/round';
import { WORKFLOW_IDS } from '../../review/round/workflows';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { Inline } from '../kit/Layout';
import { Page } from '../kit/Page';
import { directionOf } from './format';
import { OpenFiles } from './OpenFiles';
import { words } from './phrases';
import { workflowWords } from './questions';
import styles from './review.module.css';
import { NewRound } from './setup/NewRound';
import { Scroller } from './Scroller';
import { useReviewJob } from './useReviewJob';

function Introduction(): ReactNode {
  return (
    <>
      <p>{say(words.introduction)}</p>
      <div className={styles.cards}>
        {WORKFLOW_IDS.map((id) => (
          <div key={id} className={styles.card}>
            <h2>{say(workflowWords[id].name)}</h2>
            <small>{say(workflowWords[id].purpose)}</small>
          </div>
        ))}
      </div>
    </>
  );
}

function Rounds({ rounds }: { rounds: readonly Round[] }): ReactNode {
  return (
    <Scroller label={say(words.allRounds)}>
      <table>
        <thead>
          <tr>
            {[words.name, words.workflow, words.direction, words.items, words.created].map((heading) => (
              <th key={heading.en}>{say(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ id, name, workflow, languages, plan, created }) => (
            <tr key={id}>
              <th scope="row">
                <Link href={`/${id}`}>{name}</Link>
              </th>
              <td>{workflowWords[workflow] && say(workflowWords[workflow].name)}</td>
              <td>{directionOf(languages)}</td>
              <td>{plan ? figure(plan.size) : say(words.toReview)}</td>
              <td>{sayTime(created)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Trash({ rounds }: { rounds: readonly Round[] }): ReactNode {
  const [doomed, setDoomed] = useState<Round>();
  const close = (): void => setDoomed(undefined);
  return (
    <details className={styles.details}>
      <summary>{say(words.trash(rounds.length))}</summary>
      {rounds.map((round) => (
        <Inline key={round.id}>
          <span>{round.name}</span>
          <Button onClick={() => changeRound(round.id, { trashed: false })}>{say(words.restore)}</Button>
          <Button look="danger" onClick={() => setDoomed(round)}>
            {say(words.purge)}
          </Button>
        </Inline>
      ))}
      {doomed && (
        <Dialog
          title={doomed.name}
          onClose={close}
          actions={
            <Button look="danger" onClick={() => purgeRound(doomed.id).then(close)}>
              {say(words.purge)}
            </Button>
          }
        >
          <p>{say(words.purgeWarning)}</p>
        </Dialog>
      )}
    </details>
  );
}

export function RoundList(): ReactNode {
  const rounds = useRounds();
  const job = useReviewJob();
  const [isCreating, setIsCreating] = useState(false);
  const [kept, trashed] = [false, true].map((wanted) => rounds?.filter((round) => round.trashed === wanted) ?? []);
  const actions = (
    <>
      <OpenFiles label={words.openFile} job={job} />
      <Button look="primary" onClick={() => setIsCreating(true)}>
        {say(words.newRound)}
      </Button>
    </>
  );
  return (
    <Page title={say(words.title)} actions={actions}>
      <JobProgress job={job} label={say(words.opening)} />
      {rounds && (kept.length ? <Rounds rounds={kept} /> : <Introduction />)}
      {trashed.length > 0 && <Trash rounds={trashed} />}
      {isCreating && <NewRound onClose={() => setIsCreating(false)} />}
    </Page>
  );
}
