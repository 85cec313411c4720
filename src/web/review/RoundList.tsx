import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { formatCount } from '../../base/message';
import { WORKFLOW_IDS, type Round } from '../../review/round/round';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { Inline } from '../kit/Layout';
import { TableHead } from '../kit/TableHead';
import { formatTime, t } from '../kit/locale';
import { Page } from '../page/Page';
import { directionOf } from './format';
import { messages } from './messages';
import { OpenFiles } from './OpenFiles';
import { workflowWords } from './questions';
import styles from './review.module.css';
import { Scroller } from './Scroller';
import { NewRound } from './setup/NewRound';
import { changeRound, deleteRound, useRounds } from './state/rounds';
import { useReviewJob } from './useReviewJob';

function Introduction(): ReactNode {
  return (
    <>
      <p>{t(messages.introduction)}</p>
      <div className={styles.cards}>
        {WORKFLOW_IDS.map((id) => (
          <div key={id} className={styles.card}>
            <h2>{t(workflowWords[id].name)}</h2>
            <small>{t(workflowWords[id].purpose)}</small>
          </div>
        ))}
      </div>
    </>
  );
}

function Rounds({ rounds }: { rounds: readonly Round[] }): ReactNode {
  return (
    <Scroller label={t(messages.allRounds)}>
      <table>
        <TableHead
          headings={[messages.name, messages.workflow, messages.direction, messages.items, messages.created].map(
            (heading) => t(heading),
          )}
        />
        <tbody>
          {rounds.map(({ id, name, workflow, languages, plan, created }) => (
            <tr key={id}>
              <th scope="row">
                <Link href={`/${id}`}>{name}</Link>
              </th>
              <td>{workflowWords[workflow] && t(workflowWords[workflow].name)}</td>
              <td>{directionOf(languages)}</td>
              <td>{plan ? formatCount(plan.size) : t(messages.toReview)}</td>
              <td>{formatTime(created)}</td>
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
      <summary>{t(messages.trash(rounds.length))}</summary>
      {rounds.map((round) => (
        <Inline key={round.id}>
          <span>{round.name}</span>
          <Button onClick={() => changeRound(round.id, { trashed: false })}>{t(messages.restore)}</Button>
          <Button look="danger" onClick={() => setDoomed(round)}>
            {t(messages.purge)}
          </Button>
        </Inline>
      ))}
      {doomed && (
        <Dialog
          title={doomed.name}
          onClose={close}
          actions={
            <Button look="danger" onClick={() => deleteRound(doomed.id).then(close)}>
              {t(messages.purge)}
            </Button>
          }
        >
          <p>{t(messages.purgeWarning)}</p>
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
      <OpenFiles label={messages.openFile} job={job} />
      <Button look="primary" onClick={() => setIsCreating(true)}>
        {t(messages.newRound)}
      </Button>
    </>
  );
  return (
    <Page title={t(messages.title)} actions={actions}>
      <JobProgress job={job} label={t(messages.opening)} />
      {rounds && (kept.length ? <Rounds rounds={kept} /> : <Introduction />)}
      {trashed.length > 0 && <Trash rounds={trashed} />}
      {isCreating && <NewRound onClose={() => setIsCreating(false)} />}
    </Page>
  );
}
