import type { ReactNode } from 'react';
import { t } from '../../kit/locale';
import type { LibraryView } from '../state/overview';
import { useLibraryView } from '../state/table';
import { COLUMN_NAMES, messages, STATUS_NAMES } from './messages';
import styles from './table.module.css';

export function Filters({
  view: { query, status, person },
  people,
}: {
  view: LibraryView;
  people: readonly string[];
}): ReactNode {
  return (
    <div role="search" className={styles.filters}>
      <input
        type="search"
        aria-label={t(messages.search)}
        placeholder={t(messages.search)}
        value={query}
        onChange={({ target }) => useLibraryView.setState({ query: target.value })}
      />
      <select
        aria-label={t(COLUMN_NAMES.status)}
        value={status ?? ''}
        onChange={({ target }) =>
          useLibraryView.setState({ status: (target.value || undefined) as LibraryView['status'] })
        }
      >
        <option value="">{t(messages.anyStatus)}</option>
        {Object.entries(STATUS_NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {t(name)}
          </option>
        ))}
      </select>
      {(people.length > 0 || person) && (
        <select
          aria-label={t(COLUMN_NAMES.people)}
          value={person ?? ''}
          onChange={({ target }) => useLibraryView.setState({ person: target.value || undefined })}
        >
          <option value="">{t(messages.anyone)}</option>
          {[...new Set([...people, ...(person ? [person] : [])])].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
