import type { Listing } from '.';
import { groupsOf } from '../../base/collections';
import { agreementIn, verdictsIn } from '../../merge/agreement';
import { touchedRows } from '../../merge/work';
import type { Episode } from '../../model/episode';
import { piecesOf, signerOf, type Signature } from '../../model/row';
import { countRows, type Summary } from '../../model/summary';

const DAY = 86_400_000;

function tally<T>(values: readonly T[]): [T, number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

export function summarise(episode: Episode): Summary {
  const { id, series, name, languages, sources, rows } = episode;
  const decisions = verdictsIn(episode);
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
    pace: timeVerdicts(decisions),
    disputed: rows.filter((row) => row.state.disputed).length,
    agreement: agreementIn(episode),
    madeWith: episode.madeWith,
    workedAt: lastWorkIn(episode),
  };
}

/** A longer pause between two verdicts is a break. */
const LONGEST_PAUSE = 120_000;

/** Rows that one command decided share a time, and count once. */
function timeVerdicts(verdicts: readonly Signature[]): Summary['pace'] {
  const pauses = groupsOf(verdicts, ({ by }) => by)
    .map((own) => own.map(({ at }) => at).sort((a, b) => a - b))
    .flatMap((times) => times.slice(1).map((at, index) => at - times[index]))
    .filter((pause) => pause > 0 && pause <= LONGEST_PAUSE);
  return pauses.length ? { verdicts: pauses.length, took: pauses.reduce((sum, pause) => sum + pause) } : undefined;
}

/** Those on every row and mark. */
export function signaturesIn(episode: Episode): Signature[] {
  return touchedRows(episode).flatMap((row) => {
    const marks = piecesOf(row).flatMap(({ correction, notes = [], joint, kind }) => [
      correction,
      joint,
      kind,
      ...notes,
    ]);
    return [signerOf(row), row.equivalent, ...marks].filter((signature) => signature !== undefined);
  });
}

const lastWorkIn = (episode: Episode): number | undefined =>
  signaturesIn(episode).reduce((last, { at }) => Math.max(last, at), episode.retimedAt ?? 0) || undefined;

export const listingOf = (episode: Episode, revision: number): Listing => ({
  ...summarise(episode),
  hashes: episode.sources.map(({ hash }) => hash),
  revision,
});
