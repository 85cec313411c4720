import { useEffect, type ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import { useListings } from '../../listings/state/listings';
import { ImportProgress } from '../ImportProgress';
import { discard, refreshTitles, storeBatch } from '../state/batch';
import { aboutFile, messages as common } from '../state/messages';
import { messages } from './messages';
import { Options } from './Options';
import type { Props } from './props';
import styles from './report.module.css';
import { SeriesTable } from './SeriesTable';
import { Toolbar } from './Toolbar';

/** More than this many lines scroll, and so must take the focus. */
const LINES_SHOWN = 5;

function Failures({ report: { files, failures }, run }: Props): ReactNode {
  if (!failures.count) return null;
  return (
    <Notice tone="error" actions={!files && <Button onClick={() => run(discard)}>{t(messages.dismiss)}</Button>}>
      <ul className={styles.failures} tabIndex={failures.count > LINES_SHOWN ? 0 : undefined}>
        {failures.first.map(({ path, cause }, at) => (
          <li key={at}>{t(aboutFile(path, cause))}</li>
        ))}
        {failures.count > failures.first.length && (
          <li>{t(messages.moreFailures(failures.count - failures.first.length))}</li>
        )}
      </ul>
    </Notice>
  );
}

function summarise({ results, counts }: Props['report']): string {
  const { added = 0, known = 0, failed = 0, waiting = 0 } = results ?? {};
  const parts = [
    messages.stored(added),
    waiting && messages.waiting(waiting),
    known && messages.known(known),
    failed && messages.failed(failed),
    counts.unused && messages.unused(counts.unused),
    counts.copies && messages.copies(counts.copies),
  ];
  return parts.flatMap((part) => (part ? t(part) : [])).join(' · ');
}

/** The proposed episodes before and while they are stored; afterwards the same table, folded away, as the report. */
export function Report(props: Props): ReactNode {
  const { report, busy, run } = props;
  const { files, counts, results } = report;
  const listings = useListings();
  const isSettled = Boolean(results) && !busy;
  useEffect(() => void (isSettled && refreshTitles()), [isSettled, listings]);
  if (!files) return <Failures {...props} />;
  const table = (
    <div className={styles.tables}>
      <Options {...props} />
      <Toolbar {...props} />
      <SeriesTable {...props} />
    </div>
  );
  const storeButton = (label: string, evenDeleted = false) => (
    <Button
      look="primary"
      autoFocus={!results}
      aria-disabled={busy}
      disabled={busy && Boolean(results)}
      onClick={() => busy || run(storeBatch({ evenDeleted }))}
    >
      {label}
    </Button>
  );

  if (results && !results.waiting) {
    return (
      <>
        <Failures {...props} />
        {results.failed > 0 && (
          <Notice actions={storeButton(t(messages.retry))}>{t(messages.failed(results.failed))}</Notice>
        )}
        {results.deleted > 0 && (
          <Notice actions={storeButton(t(messages.revive), true)}>{t(messages.deleted(results.deleted))}</Notice>
        )}
        <div className={styles.done}>
          <details>
            <summary>
              <b>{t(messages.report)}</b> <span role="status">{summarise(report)}</span>
            </summary>
            {table}
          </details>
          <Button look="quiet" disabled={busy} onClick={() => run(discard)}>
            {t(messages.dismiss)}
          </Button>
        </div>
        <ImportProgress />
      </>
    );
  }
  return (
    <>
      <Failures {...props} />
      <div className={styles.heading}>
        <h2 aria-live="polite">{t(messages.found(counts.episodes, files))}</h2>
        {results && <p>{t(messages.doneOf(counts.episodes - results.waiting, counts.episodes))}</p>}
        <Button disabled={busy} onClick={() => run(discard)}>
          {t(common.discard)}
        </Button>
        {counts.episodes > 0 && storeButton(t(results && !busy ? common.resume : messages.store(counts.episodes)))}
      </div>
      <ImportProgress />
      {table}
    </>
  );
}
