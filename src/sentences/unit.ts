/** What a pair is: a whole sentence, or one row of the editor. */
export const UNITS = ['sentence', 'row'] as const;

export type Unit = (typeof UNITS)[number];

export const DEFAULT_UNIT: Unit = 'sentence';
