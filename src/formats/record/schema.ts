// Version 1 of an episode's record. Tuples make it a quarter of the model's size as JSON; docs/backup-file.md has
// the layout in words. Objects are loose, so that an optional field added to the model is carried along.
import * as v from 'valibot';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.picklist([0, 1]);
const pairOf = <T extends v.GenericSchema>(item: T) => v.tuple([item, item]);
const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const signature = { by: v.string(), at: moment };
const writing = v.looseObject({ text: v.string(), ...signature });

export const Traits = v.looseObject({ source: count, kind: v.string() });
/** Index of its traits, event, text, place (times or a line), raw text. */
export const PackedCue = v.tuple([
  v.number(),
  v.number(),
  v.string(),
  v.nullable(v.union([pairOf(v.number()), v.number()])),
  v.optional(v.string()),
]);

/** A bare number is the whole of that cue, from the column's own track. */
export const PackedPiece = v.union([
  v.number(),
  v.looseObject({ side, cue: count, from: count, to: count, correction: v.optional(writing) }),
  v.strictObject({ correction: writing }),
]);

const Suggestion = v.looseObject({
  is: v.literal('suggested'),
  confidence: v.number(),
  handled: v.optional(v.object(signature)),
});
const State: v.GenericSchema = v.variant('is', [
  Suggestion,
  v.looseObject({
    is: v.picklist(['edited', 'confirmed', 'dropped']),
    ...signature,
    was: v.optional(v.lazy(() => State)),
    overrules: v.optional(v.array(v.string())),
  }),
]);

/** Two cells, the state (a bare number is a suggestion's confidence), and the rest. */
export const PackedRow = v.tuple([
  v.array(PackedPiece),
  v.array(PackedPiece),
  v.union([v.number(), State]),
  v.optional(v.looseObject({ note: v.optional(writing), equivalent: v.optional(writing) })),
]);

export const Versioned = v.object({ version: count });

export const TracksRecord = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  languages: pairOf(v.string()),
  sources: v.array(v.looseObject({ hash: v.string(), name: v.string() })),
  choices: v.optional(v.custom<object>((choices) => typeof choices === 'object')),
  aside: v.record(v.string(), count),
  traits: v.array(Traits),
  cues: pairOf(v.array(PackedCue)),
});

export const RowsRecord = v.object({
  series: v.string(),
  name: v.string(),
  clock: v.array(v.object({ from: v.number(), rate: v.number(), shift: v.number() })),
  pins: v.optional(v.array(pairOf(count))),
  retimedAt: v.optional(moment),
  rows: v.array(PackedRow),
  others: v.optional(v.array(PackedRow)),
  ledger: v.optional(v.record(v.string(), count)),
});
