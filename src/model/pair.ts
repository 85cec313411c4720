/** The columns of a parallel text. Side 0 owns the clock. */
export type Side = 0 | 1;
export type Pair<T> = readonly [T, T];

export const SIDES: Pair<Side> = [0, 1];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const bySide = <T>(make: (side: Side) => T): Pair<T> => [make(0), make(1)];
