import { versionKey, contentKey, touchedRows } from '../merge/ledger';
import type { Episode } from './episode';
import { statusOf, type Decision, type Row, type RowStatus } from './row';

/** What the library shows of an episode without opening it. */
export interface Summary extends Pick<Episode, 'id' | 'series' | 'name' | 'languages' | 'sources'> {
  readonly rows: Readonly<Record<RowStatus, number>>;
  /** Decided rows by person. */
  readonly people: Readonly<Record<string, number>>;
  /** Decided rows by day (UTC), as `2027-01-31`. */
  readonly days: Readonly<Record<string, number>>;
  readonly disputed: number;
  /** Rows that a second person decided, and how many of those they read alike. */
  readonly agreement: { readonly compared: number; readonly agreed: number };
}

const DAY = 86_400_000;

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

const isDecided = (row: Row): row is Row & { state: Decision } => row.state.is !== 'suggested';

function tally<T>(values: readonly T[]): [T, number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

export function summarise(episode: Episode): Summary {
  const { id, series, name, languages, sources, rows } = episode;
  const decisions = touchedRows(episode)
    .filter(isDecided)
    .map((row) => row.state);
  const days = tally(decisions.map(({ at }) => Math.floor(at / DAY)));
  return {
    id,
    series,
    name,
    languages,
    sources,
    rows: countRows(rows),
    people: Object.fromEntries(tally(decisions.map(({ by }) => by))),
    days: Object.fromEntries(days.map(([day, count]) => [new Date(day * DAY).toISOString().slice(0, 10), count])),
    disputed: rows.filter((row) => row.state.disputed).length,
    agreement: agreementIn(episode),
  };
}

/** Settling a dispute does not make it an agreement. */
function agreementIn({ tracks, rows, others = [] }: Episode): Summary['agreement'] {
  const compared = others.filter(isDecided);
  if (!compared.length) return { compared: 0, agreed: 0 };
  const standing = new Map(rows.filter(isDecided).map((row) => [contentKey(tracks, row), row.state]));
  const agreed = compared.filter((row) => {
    const decision = standing.get(contentKey(tracks, row));
    return decision && !decision.overrules?.includes(versionKey(tracks, row));
  });
  return { compared: compared.length, agreed: agreed.length };
}
