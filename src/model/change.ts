// One value serves undo, autosave and workers' results. It names what it replaces, so a stale one does not apply.
import { isEqual } from '../base/equal';
import { Problem } from '../base/errors';
import type { Message } from '../base/message';
import type { Episode } from './episode';
import type { Side } from './pair';
import type { Row } from './row';

/** Rows `anchor` to `row` are selected; the focus is on one piece of one cell of `row`. */
export interface Selection {
  readonly row: number;
  readonly anchor: number;
  readonly side: Side;
  readonly piece: number;
}

export const selectRow = (row: number, side: Side = 0): Selection => ({ row, anchor: row, side, piece: 0 });

export interface Splice {
  readonly at: number;
  readonly before: readonly Row[];
  readonly after: readonly Row[];
}

interface Turn<T> {
  readonly before: T;
  readonly after: T;
}

export interface Patch {
  /** In order and apart; each `at` counts rows as they were before the patch. */
  readonly splices: readonly Splice[];
  /** What changes besides rows. */
  readonly fields?: Turn<Partial<Pick<Episode, 'clock' | 'pins' | 'retimedAt'>>>;
}

export interface Change extends Patch {
  readonly label: Message;
  readonly selection: Turn<Selection>;
  /** Patches to other episodes, by id, that are done and undone with this one. */
  readonly elsewhere?: Readonly<Record<string, Patch>>;
}

export const STALE: Message = {
  en: 'These rows have changed in the meantime, so nothing was done.',
  zh: '这些行已被改动，因此未执行操作。',
  ja: 'この行はすでに変更されているため、何も行いませんでした。',
};

export const fits = (rows: readonly Row[], { splices }: Patch): boolean =>
  splices.every(({ at, before }) => at <= rows.length && isEqual(rows.slice(at, at + before.length), before));

export function applyPatch(episode: Episode, patch: Patch): Episode {
  if (!fits(episode.rows, patch)) throw new Problem(STALE);
  const rows: Row[] = [];
  let next = 0;
  for (const { at, before, after } of patch.splices) {
    while (next < at) rows.push(episode.rows[next++]);
    for (const row of after) rows.push(row);
    next += before.length;
  }
  while (next < episode.rows.length) rows.push(episode.rows[next++]);
  return { ...episode, ...patch.fields?.after, rows };
}

const reversed = <T>({ before, after }: Turn<T>): Turn<T> => ({ before: after, after: before });

export function invertPatch({ splices, fields }: Patch): Patch {
  let growth = 0;
  const inverse = splices.map((splice) => {
    const at = splice.at + growth;
    growth += splice.after.length - splice.before.length;
    return { at, ...reversed(splice) };
  });
  return { splices: inverse, ...(fields && { fields: reversed(fields) }) };
}

export function invertChange(change: Change): Change {
  const elsewhere = Object.entries(change.elsewhere ?? {}).map(([id, patch]) => [id, invertPatch(patch)]);
  return {
    ...invertPatch(change),
    label: change.label,
    selection: reversed(change.selection),
    ...(change.elsewhere && { elsewhere: Object.fromEntries(elsewhere) }),
  };
}

/** The splices whose rows can still be found, at the places where they now stand. */
export function relocated(rows: readonly Row[], { splices }: Patch): Patch {
  let next = 0;
  let drift = 0;
  const found = splices.flatMap((splice) => {
    const fitsAt = (at: number): boolean => at >= next && fits(rows, { splices: [{ ...splice, at }] });
    const at = fitsAt(splice.at + drift) ? splice.at + drift : rows.findIndex((_, index) => fitsAt(index));
    if (at < 0) return [];
    [next, drift] = [at + splice.before.length, at - splice.at];
    return [{ ...splice, at }];
  });
  return { splices: found };
}
