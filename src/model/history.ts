// The page and the saving worker both advance their history with this one function, so only steps travel between them.
import { invertChange, isEmptyPatch, type Change } from './change';

/** Newest last. */
export interface History {
  readonly done: readonly Change[];
  readonly undone: readonly Change[];
}

/** `change` is what to apply now: for an undo, the inverse of what was done, as far as that still fits. */
export interface Step {
  readonly is: 'do' | 'undo' | 'redo';
  readonly change: Change;
}

export const NO_HISTORY: History = { done: [], undone: [] };

export const DEPTH = 1000;
/** The history is rewritten with every save, so edits of whole episodes shorten it. */
const MOST_ROWS = 100_000;

export function undoStep({ done }: History): Step | undefined {
  const change = done.at(-1);
  return change && { is: 'undo', change: invertChange(change) };
}

export function redoStep({ undone }: History): Step | undefined {
  const change = undone.at(-1);
  return change && { is: 'redo', change };
}

/** A step of which nothing fitted any more leaves the history, so that the next one can be reached. */
export function advance({ done, undone }: History, { is, change }: Step): History {
  const taken = isEmptyPatch(change) && !change.elsewhere ? [] : [change];
  if (is === 'undo') return { done: done.slice(0, -1), undone: [...undone, ...taken.map(invertChange)] };
  return { done: trimmed([...done, ...taken]), undone: is === 'redo' ? undone.slice(0, -1) : [] };
}

function trimmed(changes: Change[]): Change[] {
  let rows = 0;
  const lastTooOld = changes.findLastIndex(({ splices }, index) => {
    const isTooOld = rows > MOST_ROWS || changes.length - index > DEPTH;
    for (const { before, after } of splices) rows += before.length + after.length;
    return isTooOld;
  });
  return changes.slice(lastTooOld + 1);
}
