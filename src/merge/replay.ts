// Applying a patch to an episode that has moved on since the patch was made: an undo after a merge, say. Rows are
// found by their cues. Only the patch's own items of work are taken away, and what no longer fits is skipped.
import { isEqual } from '../base/equal';
import { applyPatch, fits, rowsIn, withCueIds, type Change, type Patch, type Timing, type Turn } from '../model/change';
import { Coverage, cueKey } from '../model/coverage';
import { cueIdsOf } from '../model/cue-ids';
import type { Episode } from '../model/episode';
import { mapPieces } from '../model/marks';
import { bySide, type Side } from '../model/pair';
import { cuePiecesOf, type Row } from '../model/row';
import { withShifts } from '../model/timing';
import { withTimes } from './record';
import { patchBetween, resolveAround } from './region';
import { groupingOf, suggestionsIn, workIn, workOf, type Work } from './work';

export interface Replayed {
  /** It fits the episode exactly. */
  readonly patch: Patch;
  /** Rows that someone has changed since, and that stay as they are. */
  readonly skipped: number;
}

export function replayChange(episode: Episode, change: Change, now: number): { change: Change; skipped: number } {
  const { patch, skipped } = replayPatch(episode, change, now);
  const last = Math.max(0, applyPatch(episode, patch).rows.length - 1);
  const { before, after } = change.selection;
  const within = { ...after, row: Math.min(after.row, last), anchor: Math.min(after.anchor, last) };
  return { change: { ...change, ...patch, selection: { before, after: within } }, skipped };
}

export function replayPatch(episode: Episode, stale: Patch, now: number): Replayed {
  const { patch, missing } = onTracksOf(episode, stale);
  const { episode: next, skipped } = (!missing && inPlace(episode, patch, now)) || byItems(episode, patch, now);
  const fields =
    patch.fields && withTimes(episode, { splices: [], fields: timingTurn(next, patch.fields) }, now).fields;
  return { patch: withCueIds(episode, { ...patchBetween(episode, next), fields }), skipped: skipped + missing };
}

/** The patch with its cues at their places in this episode's tracks, less the rows whose cues are no longer there. */
function onTracksOf(episode: Episode, patch: Patch): { patch: Patch; missing: number } {
  const ids = cueIdsOf(episode);
  const indexes = new Map<Side, Map<string, number>>();
  function placeOf(side: Side, cue: number): number {
    const [id, length] = patch.cues?.[cueKey({ side, cue })] ?? [
      ids[side][cue],
      episode.tracks[side][cue]?.text.length,
    ];
    if (ids[side][cue] !== id && !indexes.has(side))
      indexes.set(side, new Map(ids[side].map((each, at) => [each, at])));
    const place = ids[side][cue] === id ? cue : (indexes.get(side)!.get(id) ?? -1);
    return id !== undefined && episode.tracks[side][place]?.text.length === length ? place : -1;
  }

  const before = rowsIn(patch, 'before');
  const all = [...before, ...rowsIn(patch, 'after')];
  const homeless = all.filter((row) => cuePiecesOf(row).some(({ side, cue }) => placeOf(side, cue) < 0));
  const coverage = new Coverage(homeless.length ? all : []);
  const lost = new Set(homeless.flatMap((row) => [...coverage.connectedTo(row)]));
  const moveRows = (rows: readonly Row[]): Row[] =>
    rows
      .filter((row) => !lost.has(row))
      .map((row) =>
        mapPieces(row, (piece) =>
          piece.cue === undefined ? piece : { ...piece, cue: placeOf(piece.side, piece.cue) },
        ),
      );
  const movePins = (timing: Timing): Timing => {
    const pins = timing.pins?.map((pin) => bySide((side) => placeOf(side, pin[side])));
    return pins ? { ...timing, pins: pins.filter((pin) => !pin.includes(-1)) } : timing;
  };
  const both = <T>({ before, after }: Turn<T>, move: (value: T) => T): Turn<T> => ({
    before: move(before),
    after: move(after),
  });
  const moved = {
    splices: patch.splices.map((splice) => ({ at: splice.at, ...both(splice, moveRows) })),
    others: patch.others && both(patch.others, moveRows),
    fields: patch.fields && both(patch.fields, movePins),
  };
  return { patch: moved, missing: before.filter((row) => lost.has(row)).length };
}

const undated = (row: Row): Row =>
  row.state.is === 'suggested' ? { ...row, state: { ...row.state, at: undefined } } : row;

/** The usual case, in which the rows are where and as the patch left them, and their order can be restored exactly. */
function inPlace(episode: Episode, patch: Patch, now: number): { episode: Episode; skipped: 0 } | undefined {
  const splices = patch.splices.map(({ at, before, after }) => ({
    at,
    before: episode.rows.slice(at, at + before.length),
    after,
  }));
  const isSame = splices.every(({ before }, nth) =>
    isEqual(before.map(undated), patch.splices[nth].before.map(undated)),
  );
  const exact = { splices, others: patch.others };
  if (!isSame || !fits(episode, exact)) return undefined;
  const dated = withTimes(episode, exact, now);
  const next = applyPatch(episode, dated);
  const seeds = dated.splices.flatMap(({ after }) => after);
  const needsResolving = next.others?.length || patch.others || seeds.some(({ state }) => state.disputed);
  return {
    episode: needsResolving
      ? resolveAround(next, [...seeds, ...(patch.others?.before ?? []), ...(patch.others?.after ?? [])])
      : next,
    skipped: 0,
  };
}

function byItems(episode: Episode, patch: Patch, now: number): { episode: Episode; skipped: number } {
  const before = new Set(rowsIn(patch, 'before'));
  const all = [...before, ...rowsIn(patch, 'after')];
  const standing = new Set(patch.splices.flatMap((splice) => [...splice.before, ...splice.after]));
  const coverage = new Coverage(all);
  const present = workOf(episode);
  const overrulers = [...present].filter(([, item]) => item.state.overrules);
  const isOverruled = (key: string, own: Work): boolean =>
    overrulers.some(([by, { state }]) => !own.has(by) && state.overrules!.includes(key));

  const removed = new Set<string>();
  const added: Work = new Map();
  const suggestions: Row[] = [];
  const seeds: Row[] = [];
  const seen = new Set<Row>();
  let skipped = 0;
  for (const first of all) {
    if (seen.has(first)) continue;
    const group = [...coverage.connectedTo(first)];
    for (const row of group) seen.add(row);
    const [from, to] = [group.filter((row) => before.has(row)), group.filter((row) => !before.has(row))];
    const [former, wanted] = [workIn(episode, from), workIn(episode, to)];
    const leaving = [...former.keys()].filter((key) => !wanted.has(key));
    if (leaving.some((key) => !present.has(key) || isOverruled(key, former))) {
      skipped += Math.max(1, from.filter((row) => standing.has(row)).length);
      continue;
    }
    for (const key of leaving) removed.add(key);
    for (const [key, item] of wanted) if (!former.has(key)) added.set(key, item);
    const suggestionsOf = (rows: readonly Row[]): Row[] => suggestionsIn(rows.filter((row) => standing.has(row)));
    const describe = (row: Row): string => groupingOf(episode, row) + JSON.stringify(undated(row).state);
    const unchanged = new Set(suggestionsOf(from).map(describe));
    for (const row of suggestionsOf(to)) {
      if (!unchanged.has(describe(row))) suggestions.push({ ...row, state: { ...row.state, at: now } });
    }
    seeds.push(...group);
  }
  return { episode: resolveAround(episode, seeds, { removed, added, suggestions }), skipped };
}

/** A list with one change made to it, and any others that it has had since left alone. */
export function replayList<T>(current: readonly T[] = [], before: readonly T[] = [], after: readonly T[] = []): T[] {
  if (isEqual(current, before)) return [...after];
  const holds = (list: readonly T[], item: T): boolean => list.some((each) => isEqual(each, item));
  const kept = current.filter((item) => !holds(before, item) || holds(after, item));
  return [...kept, ...after.filter((item) => !holds(before, item) && !holds(kept, item))];
}

function timingTurn(episode: Episode, { before, after }: Turn<Timing>): Turn<Timing> {
  const { clock, pins = [], shifts = [] } = episode;
  const next = {
    pins: replayList(pins, before.pins, after.pins),
    shifts: replayList(shifts, before.shifts, after.shifts),
  };
  const wanted = after.clock ?? clock;
  const hasOtherShifts = !isEqual(next.shifts, after.shifts ?? shifts);
  return {
    before: { clock, pins, shifts },
    after: { ...next, clock: hasOtherShifts ? withShifts(wanted, { ...episode, ...next }) : wanted },
  };
}
