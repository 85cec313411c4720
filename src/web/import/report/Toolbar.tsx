import type { ReactNode } from 'react';
import { formatCount } from '../../../base/message';
import { REPORT_FILTERS, PAGE, type ReportQuery } from '../../../services/importing/query';
import { t } from '../../kit/locale';
import { setQuery, useBatch } from '../state/batch';
import { messages } from './messages';
import type { Props } from './props';
import styles from './report.module.css';

/** Fewer files are taken in at a glance. */
const FILES_TO_SEARCH = 12;

const narrow = (change: Partial<ReportQuery>) => setQuery({ ...change, series: PAGE, rows: new Map() });

export function Toolbar({ report: { files, counts } }: Props): ReactNode {
  const { search, filter } = useBatch(({ query }) => query);
  if (files < FILES_TO_SEARCH) return null;
  const filters = REPORT_FILTERS.filter((own) => counts[own] || own === filter);
  const isAllAlike = filter === 'all' && filters.length <= 2;
  return (
    <div className={styles.toolbar}>
      <input
        type="search"
        aria-label={t(messages.search)}
        placeholder={t(messages.search)}
        value={search}
        onChange={({ target }) => narrow({ search: target.value })}
      />
      {!isAllAlike && (
        <fieldset aria-label={t(messages.show)}>
          {filters.map((own) => (
            <label key={own}>
              <input
                type="radio"
                name="import-filter"
                checked={own === filter}
                onChange={() => narrow({ filter: own })}
              />
              {t(messages.filter[own])} {own !== 'all' && formatCount(counts[own])}
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}
