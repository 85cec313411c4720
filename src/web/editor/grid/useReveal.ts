import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { ListImperativeAPI } from 'react-window';
import type { Selection } from '../../../model/change';

interface Layout {
  /** The focused row's place in the list. */
  readonly at: number;
  readonly selection: Selection;
  readonly height: number;
  readonly lineHeight: number;
}

/** A move of more rows than this is a jump. */
const STEP = 2;

/** Keeps the focused row in view. A jump puts it near the top, so that alternatives open below without moving it. */
export function useReveal(
  list: RefObject<ListImperativeAPI | null>,
  { at, selection, height, lineHeight }: Layout,
): void {
  const revealed = useRef({ at: -Infinity, height, selection });
  useLayoutEffect(() => {
    const element = list.current?.element;
    if (!height || !element) return;
    const before = revealed.current;
    revealed.current = { at, height, selection };
    // Room that a notice gives back hides nothing, so the rows stay where they were scrolled to.
    if (before.height && height > before.height && selection === before.selection) return;
    // A row that is being clicked stays under the pointer, unless the alternatives would cover it.
    if (height === before.height && element.matches(':active')) return;
    const isJump = Math.abs(at - before.at) > STEP;
    list.current!.scrollToRow({ index: at, align: isJump ? 'start' : 'auto' });
    // The list would otherwise hear of the scroll only after a blank frame.
    element.dispatchEvent(new Event('scroll'));
  }, [list, at, selection, height, lineHeight]);
}
