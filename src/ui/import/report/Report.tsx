import type { ReactNode } from 'react';
import { clearBatch, storeBatch, type Batch } from '../../../app/importing/batch';
import { aboutFile } from '../../../app/importing/phrases';
import { say } from '../../../app/locale';
import { Button } from '../../kit/Button';
import { Notice } from '../../kit/Notice';
import { Leftovers } from './Leftovers';
import { Options } from './Options';
import { words } from './phrases';
import { Proposals } from './Proposals';
import type { Props } from './props';
import styles from './report.module.css';

function Failures({ batch: { survey, plan, outcomes = [] } }: { batch: Batch }): ReactNode {
  const unstored = outcomes.flatMap(({ cause }, at) =>
    cause ? { path: survey.files[plan.episodes[at].files[0]].path, cause } : [],
  );
  const failures = [...survey.refused, ...unstored];
  if (!failures.length) return null;
  return (
    <Notice tone="error" actions={!survey.files.length && <Button onClick={clearBatch}>{say(words.dismiss)}</Button>}>
      <ul className={styles.failures} tabIndex={failures.length > 5 ? 0 : undefined}>
        {failures.map(({ path, cause }, at) => (
          <li key={at}>{say(aboutFile(path, cause))}</li>
        ))}
      </ul>
    </Notice>
  );
}

function summaryOf({ outcomes = [], plan }: Batch): string {
  const count = (kind: string) => outcomes.filter(({ is }) => is === kind).length;
  const parts = [
    words.stored(count('added')),
    count('known') && words.known(count('known')),
    plan.leftovers.length && words.unused(plan.leftovers.length),
  ];
  return parts.flatMap((part) => (part ? say(part) : [])).join(' · ');
}

/** The proposed pairs before they are stored; afterwards the same tables, folded away, as the report. */
export function Report({ busy, ...props }: Props & { busy: boolean }): ReactNode {
  const { batch, run } = props;
  const { plan, survey, outcomes } = batch;
  if (!survey.files.length) return <Failures batch={batch} />;
  const tables = (
    <div className={styles.tables} aria-busy={busy}>
      <Options {...props} />
      {plan.episodes.length > 0 && <Proposals {...props} />}
      {plan.leftovers.length > 0 && <Leftovers {...props} />}
    </div>
  );

  return (
    <>
      <Failures batch={batch} />
      {outcomes ? (
        <div className={styles.done}>
          <details>
            <summary>
              <b>{say(words.report)}</b> <span role="status">{summaryOf(batch)}</span>
            </summary>
            {tables}
          </details>
          <Button look="quiet" disabled={busy} onClick={clearBatch}>
            {say(words.dismiss)}
          </Button>
        </div>
      ) : (
        <>
          <div className={styles.heading}>
            <h2 aria-live="polite">{say(words.found(plan.episodes.length, survey.files.length))}</h2>
            <Button disabled={busy} onClick={clearBatch}>
              {say(words.discard)}
            </Button>
            {plan.episodes.length > 0 && (
              <Button look="primary" autoFocus aria-disabled={busy} onClick={() => !busy && run(storeBatch)}>
                {say(words.store(plan.episodes.length))}
              </Button>
            )}
          </div>
          {tables}
        </>
      )}
    </>
  );
}
