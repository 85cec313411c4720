// react-window's own height cache goes by index, so a merge would spoil every height below it, and each row that
// scrolls in would have all offsets summed anew. Here a row's height is foreseen from its cues, and only a
// surprise (wrapped text, a long note) is remembered.
import { useMemo, useState } from 'react';
import type { DynamicRowHeight } from 'react-window';
import type { Row } from '../../../model/row';

/** A row's padding and rule, as grid.module.css has them. */
const FRAME = 15;

export function useRowHeights(rows: readonly Row[], lineHeight: number): DynamicRowHeight {
  const [surprises, setSurprises] = useState(() => ({ extra: new WeakMap<Row['cells'], number>() }));
  return useMemo(() => {
    const { extra } = surprises;
    const foreseen = ({ cells }: Row) => FRAME + lineHeight * Math.max(cells[0].length, cells[1].length);
    const getRowHeight = (index: number) => foreseen(rows[index]) + (extra.get(rows[index].cells) ?? 0);
    const setRowHeight = (index: number, height: number) => {
      if (!rows[index] || Math.abs(height - getRowHeight(index)) < 1) return;
      extra.set(rows[index].cells, height - foreseen(rows[index]));
      setSurprises({ extra });
    };
    return {
      getAverageRowHeight: () => FRAME + lineHeight,
      getRowHeight,
      setRowHeight,
      observeRowElements(elements) {
        const observer = new ResizeObserver((entries) => {
          for (const { target, borderBoxSize } of entries) {
            setRowHeight(Number(target.ariaRowIndex) - 1, borderBoxSize[0].blockSize);
          }
        });
        elements.forEach((element) => observer.observe(element));
        return () => observer.disconnect();
      },
    };
  }, [rows, lineHeight, surprises]);
}
