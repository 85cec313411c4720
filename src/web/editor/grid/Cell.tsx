import { memo, useMemo, type ReactNode } from 'react';
import { currentText } from '../../../editing/pieces';
import { otherSide, type Side } from '../../../model/pair';
import { isDropped, type Piece, type Row } from '../../../model/row';
import { cellText, oneLine, originalText, pieceText } from '../../../model/text';
import { t } from '../../kit/locale';
import type { Tool } from '../state/view';
import { SplitText, TrimText } from './Cutters';
import { Draft } from './Draft';
import styles from './grid.module.css';
import { markShared, type Texts } from './marks';
import { messages } from './messages';

interface CueProps {
  readonly texts: Texts;
  readonly piece: Piece;
  readonly side: Side;
  readonly opposite: string;
}

const CueText = memo(function CueText({ texts, piece, side, opposite }: CueProps): ReactNode {
  const runs = markShared(pieceText(texts.tracks, piece), opposite, texts, side);
  const isOwn = piece.cue === undefined;
  return (
    <>
      {runs.map(({ text, isShared }, index) => (isShared ? <u key={index}>{text}</u> : text))}
      {piece.correction && (
        <small className={styles.tag} title={oneLine(originalText(texts.tracks, piece)) || undefined}>
          {t(isOwn ? messages.typed : messages.corrected)}
        </small>
      )}
    </>
  );
});

/** What the annotator is doing in a row. */
export interface Work {
  /** The focused column, and the focused piece in it. */
  readonly side?: Side;
  readonly piece?: number;
  readonly tool?: Tool;
  readonly picked?: readonly Piece[];
}

interface Props {
  readonly texts: Texts;
  readonly row: Row;
  readonly side: Side;
  readonly above?: Row;
  readonly below?: Row;
  readonly work: Work;
}

export function Cell({ texts, row, side, above, below, work }: Props): ReactNode {
  const cell = row.cells[side];
  const { tool, picked } = work;
  const focused = work.side === side ? work.piece : undefined;
  const opposite = useMemo(() => {
    const around = isDropped(row) ? [] : [above, row, below].filter((each) => each !== undefined);
    return around.map(({ cells }) => cellText(texts.tracks, cells[otherSide(side)])).join(' ');
  }, [texts, row, above, below, side]);

  function content(piece: Piece, at: number): ReactNode {
    if (tool?.is === 'split')
      return (
        <SplitText
          {...{ tool, side }}
          piece={at}
          isLast={at === cell.length - 1}
          text={currentText(texts.tracks, piece)}
        />
      );
    if (tool?.is === 'trim' && at === focused) return <TrimText tool={tool} text={currentText(texts.tracks, piece)} />;
    if (tool?.is === 'draft' && at === focused) return <Draft text={tool.text} />;
    return <CueText {...{ texts, piece, side, opposite }} />;
  }

  return (
    <>
      {cell.map((piece, at) => (
        <div
          key={at}
          className={styles.cue}
          draggable={!tool}
          data-piece={at}
          data-focused={(at === focused && cell.length > 1) || undefined}
          data-picked={picked?.includes(piece) || undefined}
        >
          {content(piece, at)}
        </div>
      ))}
      {!cell.length && focused !== undefined && tool?.is === 'draft' && <Draft text={tool.text} />}
      {row.equivalent?.side === side && (
        <div className={styles.equivalent} title={t(messages.equivalent)}>
          ≈ {row.equivalent.text}
        </div>
      )}
    </>
  );
}
