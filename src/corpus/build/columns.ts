// What a build knows of a batch's pairs, as arrays of numbers. They cost little to keep, store or send to a thread.
import type { Pair } from '../../model/pair';
import type { Score } from '../../score';
import { REASONS } from '../../score/reasons';

export const FLAGS = {
  mayBeDrawn: 1,
  /** It is a reviewer's rewriting of the pair before it. */
  equivalent: 2,
  corrected: 4,
  long: 8,
  checked: 16,
  hasEquivalent: 32,
  /** Of subtitles, and nobody has checked or corrected it. */
  rawSpeech: 64,
  /** A song that the build leaves out. */
  leftOut: 128,
  droppedByRule: 256,
};

export interface Columns {
  readonly rows: Uint32Array;
  /** Sums of `FLAGS`. */
  readonly flags: Uint16Array;
  /** Two a pair. */
  readonly keys: Float64Array;
  readonly scores: Float64Array;
  /** Places in `REASONS`, and -1 for none. */
  readonly reasons: Int8Array;
}

export const newColumns = (size: number): Columns => ({
  rows: new Uint32Array(size),
  flags: new Uint16Array(size),
  keys: new Float64Array(2 * size),
  scores: new Float64Array(size),
  reasons: new Int8Array(size),
});

export const keysIn = ({ keys }: Columns, at: number): Pair<number> => [keys[2 * at], keys[2 * at + 1]];

export const scoreIn = ({ scores, reasons }: Columns, at: number): Score => ({
  score: scores[at],
  reason: reasons[at] < 0 ? undefined : REASONS[reasons[at]],
});

export function setScore({ scores, reasons }: Columns, at: number, { score, reason }: Score): void {
  scores[at] = score;
  reasons[at] = reason ? REASONS.indexOf(reason) : -1;
}

/** A copy of these places, in this order. */
export function selectFrom(from: Columns, places: Uint32Array): Columns {
  const to = newColumns(places.length);
  for (let at = 0; at < places.length; at++) {
    const place = places[at];
    to.rows[at] = from.rows[place];
    to.flags[at] = from.flags[place];
    to.keys[2 * at] = from.keys[2 * place];
    to.keys[2 * at + 1] = from.keys[2 * place + 1];
    to.scores[at] = from.scores[place];
    to.reasons[at] = from.reasons[place];
  }
  return to;
}
