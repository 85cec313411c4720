// Two copies of an episode become one: the items of work that either holds and neither has taken back are resolved
// into rows. Neither the order of merging nor repeating it changes the result.
import { isEqual } from '../base/equal';
import type { Timing } from '../model/change';
import type { Episode, Tracks } from '../model/episode';
import { bySide, SIDES, type Pair } from '../model/pair';
import type { Row } from '../model/row';
import { wholeCue } from '../model/text';
import { thresholdOf, withThreshold } from '../model/threshold';
import { withShifts } from '../model/timing';
import { choicesKey, joinChoices, joinTiming } from './choices';
import { isGone, joinLedgers, type Ledger } from './ledger';
import { inMergedOrder } from './order';
import { ranked } from './ranked';
import { withOlderNews } from '../migrations/records/ledger';
import { resolve } from './resolve';
import { joinSources, sameFiles } from './sources';
import { moveWork, withWorkedCues } from './tracks';
import { rowOfPiece, suggestionsIn, workOf, type Work } from './work';

type Input = Pick<Episode, 'sources' | 'choices'>;

export interface Merged {
  /** `ours` itself when `theirs` adds nothing. It keeps our id, names and threshold of doubt. */
  readonly episode: Episode;
  /** For each copy, how many rows lost work because the other has replaced their file. */
  readonly lost: Pair<number>;
}

export const mergeEpisodes = (ours: Episode, theirs: Episode): Episode => mergeCopies(ours, theirs).episode;

/** Reads a copy's files again under other choices, if it can. */
export type Reread = (copy: Episode, input: Input) => Episode | undefined;

/** The tracks are those of `preferred`, if it was read from the merged files and choices. */
export function mergeCopies(ours: Episode, given: Episode, reread?: Reread, preferred?: Episode): Merged {
  const theirs = { ...given, rows: withThreshold(given.rows, thresholdOf(ours.rows)) };
  const both = [ours, theirs] as const;
  const ledger = joinLedgers(withOlderNews(ours, theirs), withOlderNews(theirs, ours));
  const isLive = (key: string): boolean => !isGone(ledger, key);
  const sources = joinSources(ours, theirs);
  const input = { sources, choices: joinChoices(both, sources, isLive) };
  const base = preferred && choicesKey(preferred) === choicesKey(input) ? preferred : chooseBase(both, input, reread);
  const { copies, lost } = onCommonTracks(base, both, ledger);
  const head = { ...ours, ...input, tracks: copies[0].tracks, aside: base.aside, madeWith: base.madeWith, ledger };

  const works = copies.map(workOf);
  const live: Work = new Map([...works[1], ...works[0]].filter(([key]) => isLive(key)));
  const proposed = [...copies[0].rows, ...copies[1].rows, ...(both.includes(base) ? [] : moveWork(base, head).rows)];
  const { rows, others } = resolve(head, live, suggestionsIn(proposed), cuesAlone(head.tracks));

  const hasFiles = both.map((copy) => sameFiles(copy, input));
  const merged = { ...head, ...joinClocks(copies, hasFiles, rows, isLive), others };
  const hasAllWork = works.map((work) => [...live.keys()].every((key) => work.has(key)));
  const complete = copies.filter((_, which) => hasAllWork[which]);
  const episode = { ...merged, rows: inMergedOrder(merged, rows, complete) };
  // The others have no order of their own, so their keys are compared instead.
  const isUnchanged =
    hasAllWork[0] &&
    live.size === works[0].size &&
    isEqual({ ...episode, others: undefined }, { ledger: {}, ...ours, others: undefined });
  return { episode: isUnchanged ? ours : episode, lost };
}

/** The episode whose tracks the merge takes: a copy that was read from this input, or else a new reading. */
function chooseBase(both: Pair<Episode>, input: Input, reread?: Reread): Episode {
  const isReadSo = (copy: Episode): boolean => choicesKey(copy) === choicesKey(input);
  const candidates = both.filter((copy) => sameFiles(copy, input));
  const [best] = isEqual(both[0].tracks, both[1].tracks)
    ? candidates
    : ranked(candidates, (copy) => [Number(isReadSo(copy)), copy.madeWith ?? '', JSON.stringify(copy.tracks)]);
  return candidates.some(isReadSo) ? best : (reread?.(best, input) ?? best);
}

/** All pins and shifts, and the clock that was set last. A copy that `hasFiles` denies has a clock for another file. */
function joinClocks(
  copies: Pair<Episode>,
  hasFiles: readonly boolean[],
  rows: readonly Row[],
  isLive: (key: string) => boolean,
): Timing & Pick<Episode, 'clock'> {
  const timing = joinTiming(
    copies.map((copy, which) => (hasFiles[which] ? copy : { ...copy, shifts: undefined })),
    isLive,
  );
  const [{ clock, retimedAt, shifts = [], tracks }] = ranked(
    copies.filter((_, which) => hasFiles[which]),
    (copy) => [copy.retimedAt ?? 0, JSON.stringify(copy.clock)],
  );
  const lacksShifts = timing.shifts?.some((shift) => !shifts.some((own) => isEqual(own, shift)));
  return { ...timing, retimedAt, clock: lacksShifts ? withShifts(clock, { tracks, rows, ...timing }) : clock };
}

/** Both copies on the tracks of `base`, with every cue added that holds live work. */
function onCommonTracks(
  base: Episode,
  both: Pair<Episode>,
  ledger: Ledger,
): { copies: Pair<Episode>; lost: Pair<number> } {
  if (both.every((copy) => isEqual(copy.tracks, base.tracks))) {
    return { copies: bySide((at) => ({ ...both[at], tracks: both[0].tracks })), lost: [0, 0] };
  }
  // Moving to another file can change an item's key, so what was taken back must go first.
  const alive = both.map((copy) => {
    const work = new Map([...workOf(copy)].filter(([key]) => !isGone(ledger, key)));
    const resolved = resolve(copy, work, suggestionsIn(copy.rows), cuesAlone(copy.tracks));
    return { ...copy, ...resolved, rows: inMergedOrder(copy, resolved.rows, [copy]) };
  });
  const { sources } = base;
  const widened = alive.reduce((tracks, copy) => withWorkedCues({ sources, tracks }, copy), base.tracks);
  const tracks = isEqual(widened, both[0].tracks) ? both[0].tracks : widened;
  const moved = alive.map((copy) => moveWork(copy, { sources, tracks }));
  return {
    copies: bySide((at) => {
      const { rows, others, pins } = moved[at];
      return { ...both[at], sources, tracks, rows, others, pins };
    }),
    lost: bySide((at) => moved[at].lost.length),
  };
}

const cuesAlone = (tracks: Tracks): Row[] =>
  SIDES.flatMap((side) => tracks[side].map((_, cue) => rowOfPiece(wholeCue(tracks, side, cue))));
