import { useCallback, useDeferredValue, useEffect, useMemo, useState } from 'react';
import type { CSSProperties, MouseEvent, ReactNode } from 'react';
import { List, useListRef } from 'react-window';
import { useShallow } from 'zustand/react/shallow';
import { shownRows } from '../../../editing/navigate';
import { learnedFrom } from '../../../learning/messages';
import { isTimed, type Episode } from '../../../model/episode';
import type { Row } from '../../../model/row';
import { useFrozenSetOf } from '../../frozen/state/frozen';
import { knownFinder, useLearned } from '../../dictionary/state/known';
import { t } from '../../kit/locale';
import { CommandMenu, type Point } from '../CommandMenu';
import type { CommandId } from '../commands';
import { Minimap, useViewport } from '../overview/Minimap';
import { rowKey } from '../rowKey';
import { useSession } from '../../session';
import { useLooks } from '../state/looks';
import { useView } from '../state/view';
import { ColumnHeads } from './ColumnHeads';
import styles from './grid.module.css';
import { cellId, GridRow, type Listed } from './GridRow';
import { messages } from './messages';
import { pointerHandlers } from './pointer';
import { useReveal } from './useReveal';
import { useRowHeights } from './useRowHeights';

// prettier-ignore
const MENU: readonly CommandId[] = [
  'confirm', 'unconfirm', 'merge', 'mergeUp', 'split', 'splitInside', 'swap', 'swapSides', 'moveUp', 'moveDown', 'drop',
  'dropCue', 'trim', 'edit', 'pick', 'unlink', 'pin', 'joint', 'song', 'note', 'origin', 'play', 'copy', 'confirmUpToHere',
];

const keyAt = (at: number, { rows, indexes }: Listed): number => rowKey(rows[indexes?.[at] ?? at]);

/** The indexes of the rows that the filter shows; undefined for all. */
function useShown(rows: readonly Row[]): number[] | undefined {
  const filter = useView((view) => view.filter);
  return useSession(useShallow(({ selection }) => (filter === 'all' ? undefined : shownRows(rows, filter, selection))));
}

export function Grid({ episode }: { episode: Episode }): ReactNode {
  const { rows, tracks, clock, languages } = episode;
  const selection = useSession((session) => session.selection);
  const textSize = useLooks((looks) => looks.textSize);
  const lineHeight = Math.round(textSize * 1.6);
  const indexes = useShown(rows);
  const learned = useLearned(languages);
  const frozenSetOf = useFrozenSetOf(episode);
  const texts = useMemo(
    () => ({ tracks, clock, languages, knownIn: knownFinder(learned, languages) }),
    [tracks, clock, languages, learned],
  );
  const shown = useMemo(() => indexes?.map((index) => rows[index]) ?? rows, [rows, indexes]);
  const heights = useRowHeights(shown, lineHeight);
  const mapped = useDeferredValue(rows);
  const list = useListRef(null);
  const [menuAt, setMenuAt] = useState<Point>();
  const [height, setHeight] = useState(0);
  const isDrafting = useView((view) => view.tool?.is === 'draft');

  const at = indexes?.indexOf(selection.row) ?? selection.row;
  const focusId = cellId(rows[selection.row], selection.side);
  useReveal(list, { at, selection, height, lineHeight });

  const isReady = height > 0;
  useEffect(() => {
    if (isReady && !isDrafting && document.activeElement === document.body) list.current?.element?.focus();
  }, [list, isReady, isDrafting]);

  const [mounted, setMounted] = useState({ startIndex: 0, stopIndex: -1 });
  const onRowsRendered = useCallback(
    ({ startIndex, stopIndex }: typeof mounted, all: typeof mounted) => {
      useViewport.setState({ first: indexes?.[startIndex] ?? startIndex, last: indexes?.[stopIndex] ?? stopIndex });
      setMounted(all);
    },
    [indexes],
  );

  function onContextMenu(event: MouseEvent): void {
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    const byKey = event.target === list.current?.element;
    const cell = byKey ? document.getElementById(focusId)?.getBoundingClientRect() : undefined;
    setMenuAt({ x: cell?.left ?? event.clientX, y: cell?.bottom ?? event.clientY });
  }

  const sizes = { '--line-height': `${lineHeight}px` } as CSSProperties;
  return (
    <div className={styles.frame} style={sizes} data-timed={isTimed(episode) || undefined}>
      <ColumnHeads {...texts} sources={episode.sources} taught={learned && t(learnedFrom(learned))} />
      <List
        role="grid"
        aria-label={t(messages.rows)}
        aria-rowcount={shown.length}
        aria-multiselectable
        aria-activedescendant={at >= mounted.startIndex && at <= mounted.stopIndex ? focusId : undefined}
        tabIndex={0}
        data-focus-home
        className={styles.grid}
        listRef={list}
        rowComponent={GridRow}
        rowCount={shown.length}
        rowHeight={heights}
        rowKey={keyAt}
        rowProps={{ rows, indexes, texts, frozenSetOf }}
        overscanCount={1}
        onResize={(size) => setHeight(size.height)}
        onRowsRendered={onRowsRendered}
        onContextMenu={onContextMenu}
        {...pointerHandlers}
      />
      <Minimap rows={mapped} />
      {menuAt && <CommandMenu ids={MENU} at={menuAt} onClose={() => setMenuAt(undefined)} />}
    </div>
  );
}
