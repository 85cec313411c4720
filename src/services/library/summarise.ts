import { contentKey, touchedRows, versionKey } from '../../merge/ledger';
import type { Episode } from '../../model/episode';
import type { Decision, Row } from '../../model/row';
import { countRows, type Summary } from '../../model/summary';

const DAY = 86_400_000;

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
