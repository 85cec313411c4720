import { memo, useMemo, type ReactNode } from 'react';
import { currentText } from '../../../editing/pieces';
import type { TextRange } from '../../../meaning';
import { lapsedEquivalents } from '../../../merge/equivalents';
import { otherSide, type Side } from '../../../model/pair';
import { isDoubtful, isDropped, type Piece, type Row } from '../../../model/row';
import { cellText, oneLine, originalText, pieceText } from '../../../model/text';
import { t } from '../../kit/locale';
import { useSession } from '../../session';
import { useMeaning } from '../state/meaning';
import type { Tool } from '../state/view';
import { SplitText, TrimText } from './Cutters';
import { CellInput } from './CellInput';
import styles from './grid.module.css';
import { markRuns, type MarkContext } from './marks';
import { messages } from './messages';

interface CueProps {
  readonly texts: MarkContext;
  readonly piece: Piece;
  readonly side: Side;
  readonly opposite: string;
  /** They may reach beyond the piece. */
  readonly unmatched?: readonly TextRange[];
}

const CueText = memo(function CueText({ texts, piece, side, opposite, unmatched = [] }: CueProps): ReactNode {
  const runs = markRuns(pieceText(texts.tracks, piece), opposite, unmatched, texts, side);
  const isOwn = piece.cue === undefined;
  return (
    <>
      {runs.map(({ text, mark }, index) => {
        if (mark === 'unmatched')
          return (
            <mark key={index} className={styles.unmatched} title={t(messages.noCounterpart)}>
              {text}
            </mark>
          );
        return mark ? <u key={index}>{text}</u> : text;
      })}
      {piece.correction && (
        <small className={styles.tag} title={oneLine(originalText(texts.tracks, piece)) || undefined}>
          {t(isOwn ? messages.typed : messages.corrected)}
        </small>
      )}
    </>
  );
});

/** What the annotator is doing in a row. */
export interface CellFocus {
  /** The focused column, and the focused piece in it. */
  readonly side?: Side;
  readonly piece?: number;
  readonly tool?: Tool;
  readonly picked?: readonly Piece[];
}

interface Props {
  readonly texts: MarkContext;
  readonly row: Row;
  readonly side: Side;
  readonly above?: Row;
  readonly below?: Row;
  readonly work: CellFocus;
}

export function Cell({ texts, row, side, above, below, work }: Props): ReactNode {
  const cell = row.cells[side];
  const { tool, picked } = work;
  const focused = work.side === side ? work.piece : undefined;
  const opposite = useMemo(() => {
    const around = isDropped(row) ? [] : [above, row, below].filter((each) => each !== undefined);
    return around.map(({ cells }) => cellText(texts.tracks, cells[otherSide(side)])).join(' ');
  }, [texts, row, above, below, side]);
  const others = useSession((state) => state.episode?.others);
  const lapsed = useMemo(() => (others ? lapsedEquivalents(others, row) : []), [others, row]);
  // In a confident row the marks are often a false alarm, so they wait for the focus.
  const isMarked = work.side !== undefined || isDoubtful(row);
  const unmatched = useMeaning((findings) => (isMarked ? findings.unmatched.get(row)?.[side] : undefined));

  function unmatchedIn(at: number): TextRange[] | undefined {
    if (!unmatched) return undefined;
    const start = cell.slice(0, at).reduce((sum, piece) => sum + pieceText(texts.tracks, piece).length + 1, 0);
    return unmatched.map(({ from, to }) => ({ from: from - start, to: to - start }));
  }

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
    if (tool?.is === 'draft' && at === focused) return <CellInput text={tool.text} />;
    return <CueText {...{ texts, piece, side, opposite }} unmatched={unmatchedIn(at)} />;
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
      {!cell.length && focused !== undefined && tool?.is === 'draft' && <CellInput text={tool.text} />}
      {row.equivalent?.side === side && (
        <div className={styles.equivalent} title={t(messages.equivalent)}>
          ≈ {row.equivalent.text}
        </div>
      )}
      {lapsed.map(
        (each, at) =>
          each.side === side && (
            <div key={at} className={styles.equivalent}>
              ≈ {each.text} <small className={styles.tag}>{t(messages.lapsed)}</small>
            </div>
          ),
      )}
    </>
  );
}
