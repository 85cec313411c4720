import type { ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import { clearBatch, storeBatch, type ImportState } from '../state/batch';
import { aboutFile } from '../state/messages';
import { Leftovers } from './Leftovers';
import { messages } from './messages';
import { Options } from './Options';
import { Proposals } from './Proposals';
import type { Props } from './props';
import styles from './report.module.css';

function Failures({ batch: { survey, plan, outcomes = [] } }: { batch: ImportState }): ReactNode {
  const unstored = outcomes.flatMap(({ cause }, at) =>
    cause ? { path: survey.files[plan.episodes[at].files[0]].path, cause } : [],
  );
  const failures = [...survey.refused, ...unstored];
  if (!failures.length) return null;
  return (
    <Notice tone="error" actions={!survey.files.length && <Button onClick={clearBatch}>{t(messages.dismiss)}</Button>}>
      <ul className={styles.failures} tabIndex={failures.length > 5 ? 0 : undefined}>
        {failures.map(({ path, cause }, at) => (
          <li key={at}>{t(aboutFile(path, cause))}</li>
        ))}
      </ul>
    </Notice>
  );
}

function summaryOf({ outcomes = [], plan }: ImportState): string {
  const count = (kind: string) => outcomes.filter(({ is }) => is === kind).length;
  const parts = [
    messages.stored(count('added')),
    count('known') && messages.known(count('known')),
    plan.leftovers.length && messages.unused(plan.leftovers.length),
  ];
  return parts.flatMap((part) => (part ? t(part) : [])).join(' · ');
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
              <b>{t(messages.report)}</b> <span role="status">{summaryOf(batch)}</span>
            </summary>
            {tables}
          </details>
          <Button look="quiet" disabled={busy} onClick={clearBatch}>
            {t(messages.dismiss)}
          </Button>
        </div>
      ) : (
        <>
          <div className={styles.heading}>
            <h2 aria-live="polite">{t(messages.found(plan.episodes.length, survey.files.length))}</h2>
            <Button disabled={busy} onClick={clearBatch}>
              {t(messages.discard)}
            </Button>
            {plan.episodes.length > 0 && (
              <Button look="primary" autoFocus aria-disabled={busy} onClick={() => !busy && run(storeBatch)}>
                {t(messages.store(plan.episodes.length))}
              </Button>
            )}
          </div>
          {tables}
        </>
      )}
    </>
  );
}
