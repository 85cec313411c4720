import type { ReactNode } from 'react';
import type { Summary } from '../../model/summary';
import { t } from '../kit/locale';
import { RowsBar } from '../kit/RowsBar';
import styles from './library.module.css';
import { messages } from './messages';

export function LibraryProgress({ rows }: Pick<Summary, 'rows'>): ReactNode {
  const checked = rows.confirmed + rows.edited;
  return (
    <>
      <RowsBar rows={rows} />
      <span className={styles.figures}>
        {checked > 0 && `${t(messages.confirmed(checked))} · `}
        {rows.doubtful ? <strong>{t(messages.doubtful(rows.doubtful))}</strong> : <em>{t(messages.done)}</em>}
      </span>
    </>
  );
}
