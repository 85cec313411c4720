import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import { pairCount, type Summary } from '../../model/summary';
import { RowsBar } from '../kit/RowsBar';
import styles from './library.module.css';
import { words } from './phrases';

export function Progress({ rows }: Pick<Summary, 'rows'>): ReactNode {
  const checked = rows.confirmed + rows.edited;
  return (
    <>
      <RowsBar rows={rows} />
      <span className={styles.figures}>
        {say(words.pairs(pairCount({ rows })))} · {checked > 0 && `${say(words.confirmed(checked))} · `}
        {rows.doubtful ? <strong>{say(words.doubtful(rows.doubtful))}</strong> : <em>{say(words.done)}</em>}
      </span>
    </>
  );
}
