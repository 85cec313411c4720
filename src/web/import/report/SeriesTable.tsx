import type { ReactNode } from 'react';
import { PAGE } from '../../../services/importing/query';
import type { SeriesView } from '../../../services/importing/report';
import { Button } from '../../kit/Button';
import kitStyles from '../../kit/kit.module.css';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { messages as common } from '../../kit/messages';
import { setQuery, useBatch } from '../state/batch';
import { bringBackSeries, leaveOutSeries, switchSeries } from '../state/revisions';
import { messages } from './messages';
import type { Props } from './props';
import { RenameButton } from './RenameDialog';
import styles from './report.module.css';
import { EpisodeRow, LeftoverRow } from './Rows';

const COLUMNS = 5;

function showRows(series: string, count: number): void {
  setQuery({ rows: new Map(useBatch.getState().query.rows).set(series, count) });
}

function SeriesHead({ view, ...props }: Props & { view: SeriesView }): ReactNode {
  const { report, busy, run } = props;
  const { series, counts, done, withheld, originals, rows } = view;
  const isUnderWay = report.results?.waiting;
  return (
    <tr className={styles.series}>
      <th scope="rowgroup" colSpan={COLUMNS - 1}>
        <div>
          <button
            type="button"
            className={kitStyles.unfold}
            aria-expanded={rows.length > 0}
            onClick={() => showRows(series, rows.length ? 0 : PAGE)}
          >
            {series}
          </button>
          {counts.decide > 0 && <span data-verdict="unknown">{t(messages.toDecide(counts.decide))}</span>}
          {counts.episodes > 0 && (
            <span>{t(isUnderWay ? messages.doneOf(done, counts.episodes) : messages.episodes(counts.episodes))}</span>
          )}
          {counts.unused > 0 && <span>{t(messages.unused(counts.unused))}</span>}
          {counts.copies > 0 && <span>{t(messages.copies(counts.copies))}</span>}
          {originals.map((original) => {
            const label = t(messages.takeFrom[original](languageName(report.languages[1])));
            return (
              <Button
                key={original}
                disabled={busy}
                aria-label={`${label}: ${series}`}
                onClick={() => run(switchSeries(series, original))}
              >
                {label}
              </Button>
            );
          })}
        </div>
      </th>
      <td className={styles.actions}>
        {counts.episodes > 0 && <RenameButton title={{ series }} disabled={busy} />}
        {counts.episodes > 1 && (
          <Button
            look="quiet"
            disabled={busy}
            aria-label={`${t(messages.leaveOut)}: ${series}`}
            onClick={() => run(leaveOutSeries(series))}
          >
            {t(messages.leaveOut)}
          </Button>
        )}
        {!counts.episodes && withheld > 1 && (
          <Button
            look="quiet"
            disabled={busy}
            aria-label={`${t(messages.bringBack)}: ${series}`}
            onClick={() => run(bringBackSeries(series))}
          >
            {t(messages.bringBack)}
          </Button>
        )}
      </td>
    </tr>
  );
}

const More = ({ count, onClick }: { count: number; onClick: () => void }): ReactNode => (
  <Button look="quiet" onClick={onClick}>
    {t(common.more(count))}
  </Button>
);

/** A line for each series, which opens to its episodes and the files that are left over. */
export function SeriesTable(props: Props): ReactNode {
  const { languages, series, moreSeries } = props.report;
  if (!series.length) return <p>{t(messages.nothingFound)}</p>;
  return (
    <div>
      <table aria-label={t(messages.proposed)} className={styles.table}>
        <thead>
          <tr>
            <th>{t(messages.episode)}</th>
            <th>{languageName(languages[0])}</th>
            <th>{languageName(languages[1])}</th>
            <th>{t(messages.grounds)}</th>
            <th>
              <span className="visually-hidden">{t(messages.actions)}</span>
            </th>
          </tr>
        </thead>
        {series.map((view) => (
          <tbody key={view.series}>
            <SeriesHead view={view} {...props} />
            {view.rows.map((row) =>
              'proposal' in row ? (
                <EpisodeRow key={row.proposal.files.join()} row={row} {...props} />
              ) : (
                <LeftoverRow key={row.file.id} row={row} {...props} />
              ),
            )}
            {view.rows.length > 0 && view.moreRows > 0 && (
              <tr>
                <td colSpan={COLUMNS}>
                  <More count={view.moreRows} onClick={() => showRows(view.series, view.rows.length + PAGE)} />
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
      {moreSeries > 0 && <More count={moreSeries} onClick={() => setQuery({ series: series.length + PAGE })} />}
    </div>
  );
}
