// The mouse in the grid. One set of handlers serves every row, by reading the place from the element under it.
import type { DragEvent, MouseEvent } from 'react';
import { pieceAt, selectedRows, type PiecePosition } from '../../../editing/edit';
import { link, moveCueTo } from '../../../editing/move';
import type { Side } from '../../../model/pair';
import { useSession } from '../../session';
import { goTo, perform, runCommand } from '../state/run';
import { useView } from '../state/view';

const CUE = 'application/x-awase-cue';

export function placeOf({ target }: MouseEvent): PiecePosition | undefined {
  const read = (name: string) => (target as Element).closest<HTMLElement>(`[data-${name}]`)?.dataset[name];
  if (read('row') === undefined || read('tool') !== undefined) return undefined;
  const side = Number(read('side') ?? useSession.getState().selection.side) as Side;
  return { row: Number(read('row')), side, piece: Number(read('piece') ?? 0) };
}

let startedInMargin = false;

function onMouseDown(event: MouseEvent): void {
  const place = placeOf(event);
  startedInMargin = Boolean(place) && !(event.target as Element).closest('[data-side]');
  const { selection } = useSession.getState();
  const keepsRange = event.button !== 0 && selection.row !== selection.anchor;
  // The first click of a double one may have opened the alternatives, and moved the rows.
  if (!place || event.detail > 1 || (keepsRange && selectedRows(selection).includes(place.row))) return;
  const picks = event.ctrlKey || event.metaKey;
  if (picks && !useView.getState().picked.length && (place.row !== selection.row || place.side !== selection.side))
    runCommand('pick');
  goTo({ ...place, anchor: event.shiftKey ? selection.anchor : place.row });
  if (picks) runCommand('pick');
}

/** A drag that starts at a row's number or time selects rows. */
function onMouseOver(event: MouseEvent): void {
  const place = event.buttons === 1 && startedInMargin && placeOf(event);
  const { selection } = useSession.getState();
  if (place && place.row !== selection.row) goTo({ ...selection, row: place.row, piece: 0 });
}

function onDragStart(event: DragEvent): void {
  const place = placeOf(event);
  if (place) event.dataTransfer.setData(CUE, JSON.stringify(place));
}

function onDragOver(event: DragEvent): void {
  if (event.dataTransfer.types.includes(CUE)) event.preventDefault();
}

/** Dropped on a cue of the other column, a cue pairs with it; anywhere else on a row, it joins the row. */
function onDrop(event: DragEvent): void {
  const to = placeOf(event);
  if (!to || !event.dataTransfer.types.includes(CUE)) return;
  event.preventDefault();
  const from = JSON.parse(event.dataTransfer.getData(CUE)) as PiecePosition;
  perform((context) => {
    const pairs = to.side !== from.side && pieceAt(context.episode.rows, to);
    if (pairs) return link(context, [...context.view.picked, from, to]);
    return to.row === from.row ? undefined : moveCueTo(context, from, to.row);
  });
}

export const pointerHandlers = {
  onMouseDown,
  onMouseOver,
  onMouseUp: (): void => void (startedInMargin = false),
  onDoubleClick: (event: MouseEvent): void => placeOf(event) && runCommand('edit'),
  onDragStart,
  onDragOver,
  onDrop,
};
