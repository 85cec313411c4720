// One value serves undo, autosave and workers' results. It names what it replaces, so a stale one does not apply.
import { groupBy } from '../base/collections';
import { isEqual } from '../base/equal';
import { Problem } from '../base/errors';
import type { Message } from '../base/message';
import { cueKey } from './coverage';
import { cueIdsOf, type Tracked } from './cue-ids';
import type { Episode } from './episode';
import { SIDES, type Side } from './pair';
import { cuePiecesOf, type Row, type Signature } from './row';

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

export interface Turn<T> {
  readonly before: T;
  readonly after: T;
}

export type Timing = Partial<Pick<Episode, 'clock' | 'pins' | 'shifts' | 'retimedAt'>>;

/** An episode on one side of a change that gives it new tracks. See importing/input-patch.ts. */
export interface Input {
  readonly sources: Episode['sources'];
  /** The ledger's keys for its pins, shifts and choices of style. */
  readonly choiceKeys: readonly string[];
  readonly fingerprint: string;
  readonly at: number;
  /** The whole episode, packed, on the side that the library no longer has. */
  readonly record?: { readonly tracks: string; readonly rows: string };
}

export interface Patch {
  /** In order and apart; each `at` counts rows as they were before the patch. */
  readonly splices: readonly Splice[];
  /** The versions that leave `others`, and those that join them. */
  readonly others?: Turn<readonly Row[]>;
  readonly fields?: Turn<Timing>;
  /** New styles, a new file or re-aligning. Only a service can apply it, so the page gets both sides empty. */
  readonly input?: Turn<Partial<Input>>;
  /** The id and length of each cue that it names, by `cueKey`, so that they can be found in other tracks. */
  readonly cues?: Readonly<Record<number, readonly [id: string, length: number]>>;
}

export interface Change extends Patch {
  readonly label: Message;
  readonly selection: Turn<Selection>;
  /** What the edit signed its verdicts with. */
  readonly signature?: Signature;
}

export const STALE: Message = {
  en: 'These rows have changed in the meantime, so nothing was done.',
  zh: '这些行已被改动，因此未执行操作。',
  ja: 'この行はすでに変更されているため、何も行いませんでした。',
};

export const isEmptyPatch = ({ splices, others, fields, input }: Patch): boolean =>
  !splices.length && !others && !fields && !input;

/** The rows that a patch takes away, or those that it brings. */
export const rowsIn = ({ splices, others }: Patch, when: keyof Splice & keyof Turn<unknown>): Row[] => [
  ...splices.flatMap((splice) => splice[when]),
  ...(others?.[when] ?? []),
];

export function withCueIds<P extends Patch>(episode: Tracked, patch: P): P {
  const ids = cueIdsOf(episode);
  const named = [...rowsIn(patch, 'before'), ...rowsIn(patch, 'after')].flatMap(cuePiecesOf);
  const pinned = [patch.fields?.before, patch.fields?.after]
    .flatMap((timing) => timing?.pins ?? [])
    .flatMap((pin) => SIDES.map((side) => ({ side, cue: pin[side] })));
  const cues = [...named, ...pinned].map(({ side, cue }) => [
    cueKey({ side, cue }),
    [ids[side][cue], episode.tracks[side][cue].text.length],
  ]);
  return { ...patch, cues: Object.fromEntries(cues) };
}

/** Those of `rows` that have no equal among `others`. */
export function rowsNotIn(others: readonly Row[], rows: readonly Row[]): Row[] {
  const firstCueOf = (row: Row): number | undefined => cuePiecesOf(row).at(0)?.cue;
  const byCue = groupBy(others, firstCueOf);
  return rows.filter((row) => !byCue.get(firstCueOf(row))?.some((other) => isEqual(row, other)));
}

export const fits = ({ rows, others = [] }: Episode, patch: Patch): boolean =>
  patch.splices.every(({ at, before }) => at <= rows.length && isEqual(rows.slice(at, at + before.length), before)) &&
  !(patch.others && rowsNotIn(others, patch.others.before).length);

export function applyPatch(episode: Episode, patch: Patch): Episode {
  if (!fits(episode, patch)) throw new Problem(STALE);
  const rows: Row[] = [];
  let next = 0;
  for (const { at, before, after } of patch.splices) {
    while (next < at) rows.push(episode.rows[next++]);
    for (const row of after) rows.push(row);
    next += before.length;
  }
  while (next < episode.rows.length) rows.push(episode.rows[next++]);
  const { before: leaving = [], after: joining = [] } = patch.others ?? {};
  const others = patch.others && [...rowsNotIn(leaving, episode.others ?? []), ...joining];
  return { ...episode, ...patch.fields?.after, rows, ...(others && { others }) };
}

const reversed = <T>({ before, after }: Turn<T>): Turn<T> => ({ before: after, after: before });

export function invertPatch({ splices, others, fields, input, cues }: Patch): Patch {
  let growth = 0;
  const inverse = splices.map((splice) => {
    const at = splice.at + growth;
    growth += splice.after.length - splice.before.length;
    return { at, ...reversed(splice) };
  });
  return {
    splices: inverse,
    others: others && reversed(others),
    fields: fields && reversed(fields),
    input: input && reversed(input),
    cues,
  };
}

export const invertChange = (change: Change): Change => ({
  ...invertPatch(change),
  label: change.label,
  selection: reversed(change.selection),
});

function firstPlaceOf(row: Row): string {
  const [first] = cuePiecesOf(row);
  return first ? `${first.side} ${first.cue} ${first.from}` : JSON.stringify(row);
}

/** Splices that turn one list of rows into another, and leave alone the rows that both hold. */
export function differences(before: readonly Row[], after: readonly Row[]): Splice[] {
  // An edit leaves both ends of a long episode as they are, and only the rest is worth indexing.
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = (rows: readonly Row[]): Row[] => rows.slice(head, rows.length - tail);
  return splicesBetween(middle(before), middle(after)).map((splice) => ({ ...splice, at: splice.at + head }));
}

function splicesBetween(before: readonly Row[], after: readonly Row[]): Splice[] {
  const indexByPlace = new Map(before.map((row, index) => [firstPlaceOf(row), index]));
  const splices: Splice[] = [];
  let [at, from] = [0, 0];
  const meet = (old: number, index: number) => {
    if (old > at || index > from) splices.push({ at, before: before.slice(at, old), after: after.slice(from, index) });
    [at, from] = [old + 1, index + 1];
  };
  after.forEach((row, index) => {
    const old = indexByPlace.get(firstPlaceOf(row)) ?? -1;
    if (old >= at && isEqual(before[old], row)) meet(old, index);
  });
  meet(before.length, after.length);
  return splices;
}
