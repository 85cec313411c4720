import { memo, type ReactElement, type ReactNode } from 'react';
import type { RowComponentProps } from 'react-window';
import { useShallow } from 'zustand/react/shallow';
import { DOUBT_REASONS } from '../../../align/reasons';
import { focusOf, pieceAt } from '../../../editing/edit';
import type { HeldSet } from '../../../formats/training/sets';
import { isFlagged, noteText } from '../../../model/marks';
import type { Side } from '../../../model/pair';
import { isDropped, isPaired, statusOf, type Row, type RowStatus } from '../../../model/row';
import { rowSpan } from '../../../model/text';
import { holdsPin } from '../../../model/timing';
import { FrozenMark } from '../../frozen/FrozenMark';
import { t } from '../../kit/locale';
import { clockTime, percent } from '../../kit/format';
import { rowKey } from '../rowKey';
import { useSession } from '../../session';
import { useView } from '../state/view';
import { Bracket, bracketAt } from './Bracket';
import { Cell, type CellFocus } from './Cell';
import styles from './grid.module.css';
import type { MarkContext } from './marks';
import { STATUS_NAMES, messages } from './messages';

export interface Listed {
  readonly rows: readonly Row[];
  /** Which of them a filter shows. */
  readonly indexes?: readonly number[];
  readonly texts: MarkContext;
  readonly frozenSetOf: (index: number) => HeldSet | undefined;
}

export const cellId = (row: Row, side: Side): string => `cell-${rowKey(row)}-${side}`;

const MARKS: Record<RowStatus, string> = {
  confident: '',
  doubtful: '?',
  unpaired: '–',
  edited: '✎',
  confirmed: '✓',
  dropped: '×',
};

/** Beside its alternatives a row shows no figure of its own, since they say how likely it is. */
function remarkOn(row: Row, hasAlternatives: boolean): string | undefined {
  const { state } = row;
  const status = statusOf(row);
  if (status === 'unpaired') return t(messages.noCounterpart);
  if (status !== 'doubtful') return undefined;
  if (state.disputed) return t(messages.disputed);
  if (state.is !== 'suggested') return t(messages.foundWrong);
  if (state.reason === 'wrong-column') return t(DOUBT_REASONS[state.reason]);
  if (state.handled) return t(messages.handled);
  if (state.reason === 'remainder') return t(DOUBT_REASONS[state.reason]);
  const reason = t(DOUBT_REASONS[state.reason ?? ''] ?? STATUS_NAMES.doubtful);
  return hasAlternatives ? reason : `${reason}\u00a0·\u00a0${percent(state.confidence)}`;
}

interface Props extends CellFocus {
  readonly texts: MarkContext;
  readonly row: Row;
  /** Given where the pairing is open, so that characters shared with the rows around are marked too. */
  readonly above?: Row;
  readonly below?: Row;
  readonly isSung: boolean;
  readonly isPinned: boolean;
  readonly hasAlternatives: boolean;
  /** Its sentence has lost a part, and is not exported. */
  readonly isIncomplete: boolean;
  readonly frozen?: HeldSet;
}

/** It is not told the row's number, so an edit above costs it nothing. */
const Cells = memo(function Cells({
  texts,
  row,
  above,
  below,
  isSung,
  isPinned,
  hasAlternatives,
  isIncomplete,
  frozen,
  ...work
}: Props): ReactNode {
  const status = statusOf(row);
  const span = rowSpan(texts, row);
  const shown = status === 'unpaired' && row.state.is === 'confirmed' ? 'confirmed' : status;
  const remarks = [
    isSung && t(messages.song),
    isPinned && t(messages.pinned),
    remarkOn(row, hasAlternatives),
    isIncomplete && t(messages.incomplete),
  ];
  const cell = (own: Side) => (
    <div
      role="gridcell"
      id={cellId(row, own)}
      lang={texts.languages[own]}
      className={styles.cell}
      data-side={own}
      data-focused={own === work.side || undefined}
    >
      <Cell {...{ texts, row, above, below, work }} side={own} />
    </div>
  );
  return (
    <>
      <div role="gridcell" className={styles.time}>
        {span && clockTime(span.start)}
      </div>
      {cell(0)}
      <div role="gridcell" className={styles.mark} aria-label={t(STATUS_NAMES[shown])} title={t(STATUS_NAMES[shown])}>
        {MARKS[shown]}
      </div>
      {cell(1)}
      <div role="gridcell" className={styles.remark}>
        <FrozenMark set={frozen} />
        {remarks.filter(Boolean).join(' · ')}
        {isFlagged(row) && <div className={styles.note}>⚑ {noteText(row)}</div>}
      </div>
    </>
  );
});

export function GridRow({
  index: at,
  style,
  rows,
  indexes,
  texts,
  frozenSetOf,
}: RowComponentProps<Listed>): ReactElement {
  const index = indexes?.[at] ?? at;
  const row = rows[index];
  const { isSelected, side, piece } = useSession(
    useShallow(({ selection }) => ({
      isSelected: (index - selection.row) * (index - selection.anchor) <= 0,
      ...(selection.row === index && focusOf(rows, selection)),
    })),
  );
  const isPinned = useSession(({ episode }) => episode?.pins?.some((pin) => holdsPin(row, pin)) ?? false);
  const tool = useView((view) => (side === undefined ? undefined : view.tool));
  const hasAlternatives = useView(({ offered }) => offered?.row === index);
  const picked = useView(
    useShallow((view) => view.picked.flatMap((place) => (place.row === index && pieceAt(rows, place)) || [])),
  );
  const status = statusOf(row);
  const bracketing = bracketAt({ ...texts, rows }, index);
  const { kind, part, standing } = bracketing;
  const looksAround = status === 'doubtful' || status === 'unpaired';
  return (
    <div
      role="row"
      aria-rowindex={at + 1}
      aria-selected={isSelected}
      className={styles.row}
      style={style}
      data-row={index}
      data-status={status}
      data-kind={kind}
      aria-description={part === 'first' || part === 'middle' ? t(messages.goesOn) : undefined}
      data-after-gap={(at > 0 && indexes && indexes[at - 1] < index - 1) || undefined}
    >
      <div role="rowheader" className={styles.number}>
        {index + 1}
        <Bracket index={index} {...bracketing} />
      </div>
      <Cells
        {...{ texts, row, side, piece, tool, isPinned, hasAlternatives }}
        frozen={frozenSetOf(index)}
        isSung={kind === 'lyric'}
        isIncomplete={standing === 'incomplete' && part !== 'passed' && isPaired(row) && !isDropped(row)}
        picked={picked.length ? picked : undefined}
        {...(looksAround && { above: rows[index - 1], below: rows[index + 1] })}
      />
    </div>
  );
}
