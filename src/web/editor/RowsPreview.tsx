import type { ReactNode } from 'react';
import type { Episode } from '../../model/episode';
import { isFlagged, noteText } from '../../model/marks';
import { SIDES } from '../../model/pair';
import type { Row } from '../../model/row';
import { cellText } from '../../model/text';
import styles from './editor.module.css';

interface Props {
  readonly episode: Episode;
  readonly rows: readonly Row[];
  /** Rows that need no second look. */
  readonly isFaint?: (row: Row) => boolean;
}

/** A few rows, read-only. It is made of spans, so that it can stand inside a button. */
export function RowsPreview({ episode, rows, isFaint }: Props): ReactNode {
  return rows.map((row, index) => (
    <span key={index} className={styles.preview} data-state={row.state.is} data-faint={isFaint?.(row) || undefined}>
      {SIDES.map((side) => (
        <span key={side} lang={episode.languages[side]}>
          {cellText(episode.tracks, row.cells[side]) || '–'}
          {row.equivalent?.side === side && <small>≈ {row.equivalent.text}</small>}
        </span>
      ))}
      {isFlagged(row) && <small>⚑ {noteText(row)}</small>}
    </span>
  ));
}
