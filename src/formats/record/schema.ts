// An episode's record. Tuples make it a quarter of the model's size as JSON; docs/backup-file.md has
// the layout in words. Objects are loose, so that an optional field added to the model is carried along.
import * as v from 'valibot';
import type { Row, RowState } from '../../model/row';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.picklist([0, 1]);
const pairOf = <T extends v.GenericSchema>(item: T) => v.tuple([item, item]);
const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const signature = { by: v.string(), at: moment };
const writing = v.looseObject({ text: v.string(), ...signature });

export const Traits = v.looseObject({ source: count, kind: v.string() });

// A scan of the library checks millions of cues and rows, so their usual shapes are tested directly.
const isNumber = (value: unknown): value is number => typeof value === 'number';

export type PackedCue = [traits: number, event: number, text: string, place: number[] | number | null, raw?: string];

function isCue(cue: unknown): boolean {
  if (!Array.isArray(cue)) return false;
  const [traits, event, text, place, raw = ''] = cue;
  const isPlaced = place === null || isNumber(place) || (isNumber(place?.[0]) && isNumber(place[1]));
  return isNumber(traits) && isNumber(event) && typeof text === 'string' && isPlaced && typeof raw === 'string';
}

const choice = v.optional(v.object({ is: v.string(), ...signature }));
const marks = { notes: v.optional(v.pipe(v.array(writing), v.nonEmpty())), joint: choice, kind: choice };
const overrules = v.optional(v.array(v.string()));

const Piece = v.union([
  v.looseObject({ side, cue: count, from: count, to: count, correction: v.optional(writing), ...marks }),
  v.strictObject({ correction: writing, ...marks }),
]);

const Suggestion = v.looseObject({
  is: v.literal('suggested'),
  confidence: v.number(),
  threshold: v.optional(v.number()),
  handled: v.optional(v.object(signature)),
  overrules,
});
const State: v.GenericSchema = v.variant('is', [
  Suggestion,
  v.looseObject({
    is: v.picklist(['edited', 'confirmed', 'dropped', 'wrong']),
    ...signature,
    was: v.optional(v.lazy(() => State)),
    overrules,
  }),
]);

/** Only version 1 has a `note` here. */
const Rest = v.looseObject({ note: v.optional(writing), equivalent: v.optional(writing) });

/** A number in a cell is the whole of that cue, from the column's own track; as the state, a suggestion's confidence. */
export type PackedRow = [PackedCell, PackedCell, state: RowState | number, rest?: Omit<Row, 'cells' | 'state'>];
type PackedCell = (Row['cells'][0][number] | number)[];

const isCell = (cell: unknown): boolean =>
  Array.isArray(cell) && cell.every((piece) => isNumber(piece) || v.is(Piece, piece));

const isRow = (row: unknown): boolean =>
  Array.isArray(row) &&
  isCell(row[0]) &&
  isCell(row[1]) &&
  (isNumber(row[2]) || v.is(State, row[2])) &&
  (row[3] === undefined || v.is(Rest, row[3]));

const listOf = <T>(isItem: (item: unknown) => boolean) =>
  v.custom<T[]>((list) => Array.isArray(list) && list.every(isItem));

export const Versioned = v.object({ version: count });

export const TracksRecord = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  languages: pairOf(v.string()),
  sources: v.array(v.looseObject({ hash: v.string(), name: v.string() })),
  choices: v.optional(v.custom<object>((choices) => typeof choices === 'object')),
  aside: v.record(v.string(), count),
  madeWith: v.optional(v.string()),
  traits: v.array(Traits),
  cues: pairOf(listOf<PackedCue>(isCue)),
});

const segment = { from: v.number(), rate: v.number(), shift: v.number() };

export const RowsRecord = v.object({
  series: v.string(),
  name: v.string(),
  clock: v.array(v.object(segment)),
  shifts: v.optional(v.array(v.object({ ...segment, to: v.optional(v.number()), at: v.optional(moment) }))),
  pins: v.optional(v.array(pairOf(count))),
  retimedAt: v.optional(moment),
  rows: listOf<PackedRow>(isRow),
  others: v.optional(listOf<PackedRow>(isRow)),
  ledger: v.optional(v.record(v.string(), count)),
});
