import { isEqual } from '../base/equal';
import type { Row } from './row';

/** Rows to stand in place of `count` rows from `at`. */
export interface Alternative {
  readonly at: number;
  readonly count: number;
  readonly rows: readonly Row[];
  readonly probability: number;
}

/** They exclude each other, so their probabilities add up to at most 1. */
export interface Alternatives {
  /** The probability of the row as it stands. */
  readonly present: number;
  /** The likeliest first. */
  readonly others: readonly Alternative[];
}

export const NO_ALTERNATIVES: Alternatives = { present: 1, others: [] };

/** Alternatives with the same rows become one, which has all their probability. The likeliest comes first. */
export function pooled(alternatives: readonly Alternative[]): Alternative[] {
  const holds = ({ rows }: Alternative, { cells }: Row): boolean => rows.some((row) => isEqual(row.cells, cells));
  const kinds: Alternative[] = [];
  for (const each of alternatives) {
    const at = kinds.findIndex(
      (kind) => kind.rows.length === each.rows.length && each.rows.every((row) => holds(kind, row)),
    );
    if (at < 0) kinds.push(each);
    else kinds[at] = { ...kinds[at], probability: kinds[at].probability + each.probability };
  }
  return kinds.sort((a, b) => b.probability - a.probability);
}
