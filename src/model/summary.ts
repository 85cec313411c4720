import type { Episode } from './episode';
import { statusOf, type Row, type RowStatus } from './row';

/** What the library shows of an episode without opening it. */
export interface Summary extends Pick<Episode, 'id' | 'series' | 'name' | 'languages' | 'sources' | 'madeWith'> {
  readonly rows: Readonly<Record<RowStatus, number>>;
  /** Decided rows by person. */
  readonly people: Readonly<Record<string, number>>;
  /** Decided rows by day (UTC), as `2027-01-31`. */
  readonly days: Readonly<Record<string, number>>;
  /** When a person last judged, corrected or noted anything in it. */
  readonly workedAt?: number;
  /** Verdicts that followed the same person's last without a break, and the milliseconds that they took. */
  readonly pace?: { readonly verdicts: number; readonly took: number };
  readonly disputed: number;
  /** Rows that a second person decided, and how many of those they judged alike. */
  readonly agreement: { readonly compared: number; readonly agreed: number };
}

export function countRows(rows: readonly Row[]): Record<RowStatus, number> {
  const counts = { confident: 0, doubtful: 0, unpaired: 0, edited: 0, confirmed: 0, dropped: 0 };
  for (const row of rows) counts[statusOf(row)] += 1;
  return counts;
}

/** The pairs that an export holds by default. */
export const pairCount = ({ rows }: Pick<Summary, 'rows'>): number => rows.confident + rows.edited + rows.confirmed;

export const decisionCount = (summaries: readonly Summary[]): number =>
  summaries.reduce((sum, { rows }) => sum + rows.confirmed + rows.edited + rows.dropped, 0);

export function totalRows(summaries: readonly Summary[]): Summary['rows'] {
  const total = countRows([]);
  for (const { rows } of summaries)
    for (const status of Object.keys(total) as RowStatus[]) total[status] += rows[status];
  return total;
}

/** Fewer say little about a team. */
const LEAST_TIMED = 20;

/** The milliseconds that the team takes for a verdict, once that is known. */
export function measurePace(summaries: readonly Summary[]): number | undefined {
  const total = (field: 'verdicts' | 'took'): number =>
    summaries.reduce((sum, { pace }) => sum + (pace?.[field] ?? 0), 0);
  return total('verdicts') < LEAST_TIMED ? undefined : total('took') / total('verdicts');
}
