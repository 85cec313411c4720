import type { ReactNode } from 'react';
import { overlaps } from '../../editing/regroup';
import type { Episode } from '../../model/episode';
import { isFlagged, noteText } from '../../model/marks';
import { SIDES } from '../../model/pair';
import type { CuePiece, Piece, Row } from '../../model/row';
import { cellText, pieceText } from '../../model/text';
import styles from './editor.module.css';

export interface PreviewProps {
  readonly episode: Episode;
  readonly rows: readonly Row[];
  /** Rows that need no second look. */
  readonly isFaint?: (row: Row) => boolean;
  /** Text to highlight. */
  readonly marked?: readonly CuePiece[];
}

/** A cell's text, with the marked parts highlighted. A correction has no parts, so it is marked whole. */
function markedText({ tracks }: Episode, cell: readonly Piece[], marked: readonly CuePiece[]): ReactNode[] {
  const text = cellText(tracks, cell);
  const nodes: ReactNode[] = [];
  let [shown, searched] = [0, 0];
  for (const piece of cell) {
    const start = Math.max(searched, text.indexOf(pieceText(tracks, piece), searched));
    for (const part of overlaps(piece, marked)) {
      const words = pieceText(tracks, piece.correction ? piece : part);
      const at = text.indexOf(words, Math.max(shown, start));
      if (at < 0) continue;
      nodes.push(text.slice(shown, at), <mark key={at}>{words}</mark>);
      shown = at + words.length;
    }
    searched = start + pieceText(tracks, piece).length;
  }
  return [...nodes, text.slice(shown) || (text ? '' : '–')];
}

/** A few rows, read-only. It is made of spans, so that it can stand inside a button. */
export function RowsPreview({ episode, rows, isFaint, marked = [] }: PreviewProps): ReactNode {
  return rows.map((row, index) => (
    <span key={index} className={styles.preview} data-state={row.state.is} data-faint={isFaint?.(row) || undefined}>
      {SIDES.map((side) => (
        <span key={side} lang={episode.languages[side]}>
          {markedText(episode, row.cells[side], marked)}
          {row.equivalent?.side === side && <small>≈ {row.equivalent.text}</small>}
        </span>
      ))}
      {isFlagged(row) && <small>⚑ {noteText(row)}</small>}
    </span>
  ));
}
