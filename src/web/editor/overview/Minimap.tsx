import { memo, type PointerEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import { selectRow } from '../../../model/change';
import { isFlagged } from '../../../model/marks';
import { isDoubtful, type Row } from '../../../model/row';
import { useSession } from '../../session';
import { goTo } from '../state/run';
import styles from './overview.module.css';

/** The rows that are on screen. */
export const useViewport = create(() => ({ first: 0, last: 0 }));

/** The episode is drawn in this many bands, however long it is. */
const BANDS = 240;

const KINDS = ['decided', 'flagged', 'doubtful'] as const;

/** A band takes the most urgent kind among its rows. */
function pathsOf(rows: readonly Row[]): string[] {
  const bands = new Uint8Array(Math.min(BANDS, rows.length));
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const urgency = isDoubtful(row) ? 3 : isFlagged(row) ? 2 : Number(row.state.is !== 'suggested');
    const band = Math.floor((index * bands.length) / rows.length);
    if (urgency > bands[band]) bands[band] = urgency;
  }
  const height = BANDS / bands.length;
  const paths = KINDS.map(() => '');
  bands.forEach((urgency, band) => {
    if (urgency) paths[urgency - 1] += `M3 ${band * height}h10v${height}H3z`;
  });
  return paths;
}

function Viewport({ count }: { count: number }): ReactNode {
  const { first, last } = useViewport();
  const [top, height] = [first, last + 1 - first].map((rows) => `${((100 * rows) / count).toFixed(1)}%`);
  return <div className={styles.viewport} style={{ top, height }} />;
}

export const Minimap = memo(function Minimap({ rows }: { rows: readonly Row[] }): ReactNode {
  function follow({ buttons, currentTarget, clientY, pointerId }: PointerEvent): void {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { top, height } = currentTarget.getBoundingClientRect();
    goTo(selectRow(Math.floor(((clientY - top) / height) * rows.length), useSession.getState().selection.side));
  }
  return (
    <div
      aria-hidden
      className={styles.minimap}
      onPointerDown={follow}
      onPointerMove={follow}
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox={`0 0 16 ${BANDS}`} preserveAspectRatio="none">
        {pathsOf(rows).map((path, kind) => (
          <path key={kind} d={path} data-status={KINDS[kind]} />
        ))}
      </svg>
      <Viewport count={rows.length} />
    </div>
  );
});
