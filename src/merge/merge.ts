// Two copies of an episode become one. Every row is a claim on its cues, and a fixed order of claims decides which
// stand, so neither the order of merging nor repeating it changes the result. No person's row is ever thrown away.
import { isEqual } from '../base/equal';
import { Coverage } from '../model/coverage';
import type { Episode, Tracks } from '../model/episode';
import { bySide, SIDES } from '../model/pair';
import { isTouched, lastSignature, type Row } from '../model/row';
import { wholeCue } from '../model/text';
import { isGone, joinLedgers, versionKey, contentKey, touchedRows } from './ledger';
import { inMergedOrder } from './order';
import { ranked } from './ranked';
import { onCommonTracks } from './tracks';

/** Returns `ours` itself when `theirs` adds nothing. Its names are kept. */
export function mergeEpisodes(ours: Episode, theirs: Episode): Episode {
  const copies = onCommonTracks(ours, theirs);
  const { tracks } = copies[0];
  const ledger = joinLedgers(ours.ledger, theirs.ledger);
  const touched = copies.map(
    (copy) => new Map(touchedRows(copy).map((row) => [versionKey(tracks, row), undisputed(row)])),
  );
  const live = [...new Map([...touched[1], ...touched[0]])].filter(([key]) => !isGone(ledger, key));
  const complete = copies.filter((_, which) => live.every(([key]) => touched[which].has(key)));
  const suggestions = copies.flatMap(({ rows }) => rows.filter((row) => !isTouched(row)));
  const { rows, others } = resolve(tracks, live, suggestions);

  const [{ clock, pins, retimedAt }] = ranked(copies, (copy) => [copy.retimedAt ?? 0, JSON.stringify(copy.clock)]);
  const merged = { ...copies[0], clock, pins, retimedAt, ledger, others };
  const result = { ...merged, rows: inMergedOrder(merged, rows, complete) };
  return isEqual(result, { ledger: {}, others: [], ...ours }) ? ours : result;
}

function resolve(tracks: Tracks, live: [string, Row][], suggestions: Row[]): { rows: Row[]; others: Row[] } {
  const overruled = new Set(live.flatMap(([, { state }]) => (state.is === 'suggested' ? [] : (state.overrules ?? []))));
  const coverage = new Coverage();
  const standing: Row[] = [];
  const stand = (row: Row | undefined): void => {
    if (!row) return;
    coverage.add(row);
    standing.push(row);
  };

  const claims = ranked(live, ([key, row]) => [
    Number(!overruled.has(key)),
    Number(row.state.is !== 'suggested'),
    Number(Boolean(row.note ?? row.equivalent)),
    lastSignature(row).at,
    key,
  ]);
  const losers: typeof claims = [];
  for (const [key, row] of claims) {
    if (coverage.overlapping(row).length) losers.push([key, row]);
    else stand(row);
  }

  const disputed = new Set<Row>();
  const leftovers: Row[] = [];
  for (const [key, loser] of losers) {
    if (overruled.has(key)) {
      leftovers.push(leftoverOf(loser));
    } else if (!coverage.overlapping(loser).every((row) => includes(tracks, row, loser))) {
      stand(coverage.freePart(leftoverOf(loser)));
      for (const row of coverage.overlapping(loser)) disputed.add(row);
    }
  }

  // Leftovers are made afresh each time, so those of earlier merges count for least.
  const isLeftover = ({ state }: Row): boolean => state.is === 'suggested' && state.reason === LEFTOVER;
  const fresh = [...leftovers, ...suggestions.filter((row) => !isLeftover(row))];
  const lastResort = [...suggestions.filter(isLeftover), ...loneCues(tracks)];
  for (const row of [...ranked(fresh, (row) => suggestionRank(tracks, row)), ...lastResort]) {
    stand(coverage.freePart(undisputed(row)));
  }
  return {
    rows: standing.map((row) => (disputed.has(row) ? { ...row, state: { ...row.state, disputed: true } } : row)),
    // By key alone: settling a dispute changes the ranks, and must leave nothing for the same file to merge again.
    others: ranked(losers, ([key]) => [key]).map(([, row]) => row),
  };
}

const LEFTOVER = 'leftover';

/** A losing row's grouping, as a doubtful suggestion for whichever of its cues no standing row takes. */
const leftoverOf = (row: Row): Row => ({
  cells: bySide((side) =>
    row.cells[side].flatMap(({ correction: _, ...piece }) => (piece.cue === undefined ? [] : piece)),
  ),
  state: { is: 'suggested', confidence: 0, reason: LEFTOVER, at: lastSignature(row).at },
});

const suggestionRank = (tracks: Tracks, row: Row): (number | string)[] =>
  row.state.is === 'suggested' ? [row.state.at ?? 0, row.state.confidence, contentKey(tracks, row)] : [];

/** Whether a standing row says all that another does. */
const includes = (tracks: Tracks, row: Row, other: Row): boolean =>
  contentKey(tracks, row) === contentKey(tracks, other) &&
  (['note', 'equivalent'] as const).every((field) => !other[field] || other[field].text === row[field]?.text);

function undisputed(row: Row): Row {
  const { disputed, ...state } = row.state;
  return disputed ? { ...row, state } : row;
}

const loneCues = (tracks: Tracks): Row[] =>
  SIDES.flatMap((side) =>
    tracks[side].map((_, cue) => ({
      cells: bySide((column) => (column === side ? [wholeCue(tracks, side, cue)] : [])),
      state: { is: 'suggested', confidence: 0 },
    })),
  );
