// The journal is one list of entries, each an edit to any number of episodes. A history is a view of it: the entries
// that touched one episode, or those that one screen made. The page and the saving worker both advance an episode's
// history with one function, so only steps travel between them.
import type { Message } from '../base/message';
import { invertChange, isEmptyPatch, type Change, type Patch } from './change';

export interface Entry {
  readonly key: string;
  readonly label: Message;
  /** The screen that made it, and keeps a history of its own. */
  readonly scope?: string;
  /** In a queue, the item that was on show. */
  readonly item?: number;
}

/** The scope of actions on many pairs. */
export const BULK = 'bulk';

export const newEntry = (label: Message, scope?: string): Entry => ({ key: crypto.randomUUID(), label, scope });

/** What an entry did to one episode. */
export interface Recorded extends Change {
  readonly key: string;
}

/** Newest last. */
export interface History<Item = Recorded> {
  readonly done: readonly Item[];
  readonly undone: readonly Item[];
}

export type Direction = 'undo' | 'redo';

/** `change` is what to apply now: for an undo, the inverse of what was done, as far as that still fits. */
export interface Step {
  readonly is: 'do' | Direction;
  readonly entry: Entry;
  readonly change: Change;
  /** Nothing of it fitted any more, so it leaves the history, and the next one can be reached. */
  readonly isSkipped?: boolean;
}

export const NO_HISTORY: History<never> = { done: [], undone: [] };

const DEPTH = 1000;

export const awaiting = <Item>({ done, undone }: History<Item>, is: Direction): readonly Item[] =>
  is === 'undo' ? done : undone;

/** The step that undoes or redoes the latest entry, or the one with `key`. */
export function stepIn(history: History, is: Direction, key?: string): Step | undefined {
  const found = awaiting(history, is).findLast((each) => key === undefined || each.key === key);
  return (
    found && { is, entry: { key: found.key, label: found.label }, change: is === 'undo' ? invertChange(found) : found }
  );
}

/** The history with the entry of `key` moved on, as `item`, or without it if there is none. */
export function moved<Item extends Pick<Entry, 'key'>>(
  { done, undone }: History<Item>,
  is: Step['is'],
  key: string,
  item?: Item,
): History<Item> {
  const without = (items: readonly Item[]): Item[] => items.filter((each) => each.key !== key);
  const ending = (items: readonly Item[]): Item[] => (item ? [...without(items), item].slice(-DEPTH) : [...items]);
  if (is === 'undo') return { done: without(done), undone: ending(undone) };
  return { done: ending(done), undone: is === 'redo' ? without(undone) : [] };
}

export function advance(history: History, { is, entry: { key }, change, isSkipped }: Step): History {
  return moved(history, is, key, isSkipped ? undefined : { ...(is === 'undo' ? invertChange(change) : change), key });
}

/** Whether `replayed` is all that is left of a patch that did something. */
export const isLapsed = (patch: Patch, replayed: Patch): boolean => isEmptyPatch(replayed) && !isEmptyPatch(patch);
