import type { ReactNode } from 'react';
import { formatCount } from '../../../base/message';
import { formatTime, locale, t } from '../../kit/locale';
import { RowsBar } from '../../kit/RowsBar';
import type { Overview } from '../state/overview';
import { STATUS_NAMES } from './messages';
import styles from './table.module.css';

interface CheckProps {
  readonly label: string;
  /** How many of its episodes are selected, of how many. */
  readonly count: number;
  readonly of: number;
  readonly onChange: (isOn: boolean, isRange: boolean) => void;
}

export const Checkbox = ({ label, count, of, onChange }: CheckProps): ReactNode => (
  <label className={styles.check}>
    <input
      type="checkbox"
      aria-label={label}
      checked={count > 0 && count === of}
      ref={(input) => void (input && (input.indeterminate = count > 0 && count < of))}
      onChange={({ target, nativeEvent }) => onChange(target.checked, (nativeEvent as MouseEvent).shiftKey)}
    />
  </label>
);

function formatDay(at: number): string {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return new Date(at).toLocaleDateString(locale(), {
    month: 'short',
    day: 'numeric',
    year: isThisYear ? undefined : 'numeric',
  });
}

/** The cells after a line's name. */
export function Figures({ line, hasPeople }: { line: Overview; hasPeople: boolean }): ReactNode {
  const { pairs, rows, statuses, people, workedAt } = line;
  return (
    <>
      <td className={styles.pairs}>{pairs !== undefined && formatCount(pairs)}</td>
      <td className={styles.doubts}>
        <span>
          {rows.doubtful ? <strong>{formatCount(rows.doubtful)}</strong> : '0'}
          <RowsBar rows={rows} />
        </span>
      </td>
      <td className={styles.status}>
        {Array.from(statuses, ([status, count]) => (
          <span key={status} data-status={status}>
            {t(STATUS_NAMES[status])}
            {statuses.size > 1 && ` ${formatCount(count)}`}
          </span>
        ))}
      </td>
      {hasPeople && <td className={styles.people}>{people.join(', ')}</td>}
      <td className={styles.workedAt}>{workedAt && <span title={formatTime(workedAt)}>{formatDay(workedAt)}</span>}</td>
    </>
  );
}
