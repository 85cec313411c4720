import { memo, useDeferredValue, useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { Selection } from '../../../model/change';
import type { Episode } from '../../../model/episode';
import { bySide, SIDES } from '../../../model/pair';
import { statusOf, type Row } from '../../../model/row';
import { rowSpan } from '../../../model/text';
import { clockTime } from '../../kit/format';
import { placeOf } from '../grid/pointer';
import { rowKey } from '../rowKey';
import { useSession } from '../../session';
import { useLooks, zoomTimeline } from '../state/looks';
import { goTo } from '../state/run';
import styles from './overview.module.css';
import { rowsWithin, spokenSpan, type ClockedTracks } from './spans';

const LANES = [18, 44];
const LANE_HEIGHT = 14;

interface Scale {
  readonly origin: number;
  /** Pixels a millisecond. */
  readonly scale: number;
}

interface ShapeProps extends Scale {
  readonly timed: ClockedTracks;
  readonly row: Row;
}

const RowShape = memo(function RowShape({ timed, row, origin, scale }: ShapeProps): ReactNode {
  const boxes = bySide((side) =>
    row.cells[side].flatMap((piece, at) => {
      const span = spokenSpan(timed, piece);
      if (!span) return [];
      const [left, right] = [span.start, span.end].map((time) => (time - origin) * scale);
      return { at, left: left + 1, right: Math.max(right - 1, left + 3) };
    }),
  );
  const [upper, lower] = boxes.map((lane) => [
    Math.min(...lane.map(({ left }) => left)),
    Math.max(...lane.map(({ right }) => right)),
  ]);
  const [top, bottom] = [LANES[0] + LANE_HEIGHT, LANES[1]];
  return (
    <>
      {boxes.every((lane) => lane.length) && (
        <path d={`M${upper[0] + 2} ${top}H${upper[1] - 2}L${lower[1] - 2} ${bottom}H${lower[0] + 2}z`} />
      )}
      {SIDES.map((side) =>
        boxes[side].map(({ at, left, right }) => (
          <rect
            key={`${side} ${at}`}
            x={left}
            y={LANES[side]}
            width={right - left}
            height={LANE_HEIGHT}
            rx={3}
            data-side={side}
            data-piece={at}
          />
        )),
      )}
    </>
  );
});

const Ticks = memo(function Ticks({ origin, scale, width }: Scale & { width: number }): ReactNode {
  const step = 1000 * ([1, 2, 5, 10, 30].find((seconds) => seconds * 1000 * scale > 110) ?? 60);
  const first = Math.max(0, Math.ceil(origin / step));
  return Array.from({ length: Math.ceil(width / scale / step) }, (_, count) => (
    <text key={count} x={((first + count) * step - origin) * scale} y={13}>
      {clockTime((first + count) * step, 0)}
    </text>
  ));
});

function onClick(event: MouseEvent): void {
  const place = placeOf(event);
  if (place) goTo({ ...place, anchor: event.shiftKey ? useSession.getState().selection.anchor : place.row });
}

const Lanes = memo(function Lanes({
  episode,
  selection: { row, anchor },
}: {
  episode: Episode;
  selection: Selection;
}): ReactNode {
  const { rows, tracks, clock, languages } = episode;
  const scale = useLooks((looks) => looks.zoom) / 1000;
  const timed = useMemo(() => ({ tracks, clock }), [tracks, clock]);
  const ref = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(innerWidth);
  const length = width / scale;

  // The window stays put until the focused row nears an edge, so the eye keeps its place.
  const focus = rowSpan(timed, rows[row])?.start;
  const [frame, setFrame] = useState({ origin: -Infinity, focus, scale: 0 });
  if (frame.focus !== focus || frame.scale !== scale) {
    const share = ((focus ?? 0) - frame.origin) / length;
    const stays = frame.scale === scale && (focus === undefined || (share > 0.08 && share < 0.8));
    setFrame({ origin: stays ? frame.origin : (focus ?? 0) - 0.3 * length, focus, scale });
  }
  const { origin } = frame;

  useEffect(() => {
    const svg = ref.current!;
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(svg);
    function onWheel(event: WheelEvent): void {
      event.preventDefault();
      if (Math.abs(event.deltaY) > Math.abs(event.deltaX)) zoomTimeline(2 ** (-event.deltaY / 400));
      else setFrame((old) => ({ ...old, origin: old.origin + event.deltaX / old.scale }));
    }
    svg.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      observer.disconnect();
      svg.removeEventListener('wheel', onWheel);
    };
  }, []);

  const indexes = frame.scale ? rowsWithin(timed, rows, row, { start: origin, end: origin + length }) : [];
  return (
    <div aria-hidden className={styles.timeline} onMouseDown={(event) => event.preventDefault()}>
      {languages.map((language, side) => (
        <span key={side} style={{ top: LANES[side] }}>
          {language}
        </span>
      ))}
      <svg ref={ref} onClick={onClick}>
        {frame.scale > 0 && <Ticks {...{ origin, scale, width }} />}
        {indexes.map((index) => (
          <g
            key={rowKey(rows[index])}
            data-row={index}
            data-status={statusOf(rows[index])}
            data-selected={(index - row) * (index - anchor) <= 0 || undefined}
          >
            <RowShape {...{ timed, origin, scale }} row={rows[index]} />
          </g>
        ))}
      </svg>
    </div>
  );
});

/** It follows the grid a moment later, so that a key waits for the rows alone. */
export function Timeline({ episode }: { episode: Episode }): ReactNode {
  const selection = useSession((session) => session.selection);
  return <Lanes {...useDeferredValue(useMemo(() => ({ episode, selection }), [episode, selection]))} />;
}
