// Everything stored of a review round is a named value with the time it was set. The later value wins, so one merge
// serves saving an answer, importing a file and restoring a backup, in any order and any number of times.

export type Stamped<T = unknown> = readonly [at: number, value: T];

export type StampedEntries<T = unknown> = Readonly<Record<string, Stamped<T>>>;

/** Plain JSON. `review/round/parts.ts` says what the keys mean. */
export interface RoundPart {
  readonly round: string;
  readonly key: string;
  readonly entries: StampedEntries;
}

/** The key of the part that describes the round itself. */
export const HEAD = 'head';

const beats = (a: Stamped, b: Stamped): boolean =>
  a[0] === b[0] ? JSON.stringify(a[1]) > JSON.stringify(b[1]) : a[0] > b[0];

/** The incoming entries that are new, or later than those held. */
export const newerEntries = (held: StampedEntries, incoming: StampedEntries): StampedEntries =>
  Object.fromEntries(
    Object.entries(incoming).filter(([name, entry]) => !Object.hasOwn(held, name) || beats(entry, held[name])),
  );

/** A time that beats `earlier`, even if the clock has been put back since. */
export const laterThan = (earlier = 0): number => Math.max(Date.now(), earlier + 1);
