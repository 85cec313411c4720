// Two copies of an episode become one: the items of work that either holds and neither has taken back are resolved
// into rows. Neither the order of merging nor repeating it changes the result.
import { isEqual } from '../base/equal';
import type { Episode, Tracks } from '../model/episode';
import { bySide, SIDES, type Pair } from '../model/pair';
import type { Row } from '../model/row';
import { wholeCue } from '../model/text';
import { withShifts } from '../model/timing';
import { choicesKey, joinChoices, joinTiming } from './choices';
import { isGone, joinLedgers, type Ledger } from './ledger';
import { inMergedOrder } from './order';
import { ranked } from './ranked';
import { withVersion1News } from './released';
import { resolve } from './resolve';
import { moveWork, withWorkedCues } from './tracks';
import { rowOfPiece, suggestionsIn, workOf, type Work } from './work';

export type Input = Pick<Episode, 'sources' | 'choices'>;

export interface Merged {
  /** `ours` itself when `theirs` adds nothing. It keeps our id and names. */
  readonly episode: Episode;
  /** For each copy, how many rows lost work because the other has replaced their file. */
  readonly lost: Pair<number>;
}

export const mergeEpisodes = (ours: Episode, theirs: Episode): Episode => mergeCopies(ours, theirs).episode;

/** `read` gives the tracks for choices that neither copy was read with. Without it, one copy's tracks serve. */
export function mergeCopies(
  ours: Episode,
  theirs: Episode,
  read?: (copy: Episode, input: Input) => Episode | undefined,
): Merged {
  const ledger = joinLedgers(withVersion1News(ours, theirs), withVersion1News(theirs, ours));
  const isLive = (key: string): boolean => !isGone(ledger, key);
  const [newest] = ranked([ours, theirs], sourcesRank);
  const { sources } = sameFiles(newest, ours) ? withLatestTimes(ours, theirs) : newest;
  const choices = joinChoices([ours, theirs], sources, isLive);

  const isReadSo = (copy: Episode): boolean => choicesKey(copy) === choicesKey({ sources, choices });
  const candidates = [ours, theirs].filter((copy) => sameFiles(copy, newest));
  const [likeliest] =
    candidates.length > 1 && isEqual(ours.tracks, theirs.tracks)
      ? candidates
      : ranked(candidates, (copy) => [Number(isReadSo(copy)), copy.madeWith ?? '', JSON.stringify(copy.tracks)]);
  const base = candidates.some(isReadSo) ? likeliest : (read?.(likeliest, { sources, choices }) ?? likeliest);

  const { copies, lost } = onCommonTracks(base, [ours, theirs], ledger);
  const { tracks } = copies[0];
  const head = { ...ours, sources, choices, tracks, aside: base.aside, madeWith: base.madeWith, ledger };
  const works = copies.map(workOf);
  const live: Work = new Map([...works[1], ...works[0]].filter(([key]) => isLive(key)));
  const proposers = [...copies, ...(base === likeliest ? [] : [{ ...base, ...moveWork(base, head) }])];
  const suggestions = proposers.flatMap(({ rows }) => suggestionsIn(rows));
  const { rows, others } = resolve(head, live, suggestions, cuesAlone(tracks));

  // A clock belongs to the files that it was set for.
  const timed = copies.map((copy) => (sameFiles(copy.original, newest) ? copy : { ...copy, shifts: undefined }));
  const timing = joinTiming(timed, isLive);
  const [latest] = ranked(
    timed.filter(({ original }) => sameFiles(original, newest)),
    ({ retimedAt = 0, clock }) => [retimedAt, JSON.stringify(clock)],
  );
  const lacksShifts = timing.shifts?.some((shift) => !latest.shifts?.some((own) => isEqual(own, shift)));
  const clock = lacksShifts ? withShifts(latest.clock, { tracks, rows, ...timing }) : latest.clock;

  const merged = { ...head, ...timing, clock, retimedAt: latest.retimedAt, others };
  const complete = copies.filter((_, which) => [...live.keys()].every((key) => works[which].has(key)));
  const result = { ...merged, rows: inMergedOrder(merged, rows, complete) };
  const isUnchanged =
    isEqual({ ...result, others: undefined }, { ledger: {}, ...ours, others: undefined }) &&
    live.size === works[0].size &&
    complete[0] === copies[0];
  return { episode: isUnchanged ? ours : result, lost };
}

export const sameFiles = (a: Input, b: Input): boolean =>
  a.sources.length === b.sources.length && a.sources.every(({ hash }, index) => hash === b.sources[index].hash);

/** The file that was put in last wins. Version 1 did not date that, but it counted the rows that a replacement moved. */
const sourcesRank = ({ sources, ledger = {} }: Episode): (number | string)[] => [
  Math.max(...sources.map(({ at = 0 }) => at)),
  Object.keys(ledger).length,
  sources.map(({ hash }) => hash).join(),
];

const withLatestTimes = (ours: Episode, theirs: Episode): Input => ({
  sources: ours.sources.map((source, index) => {
    const { hash, at = 0 } = theirs.sources[index] ?? {};
    return hash === source.hash && at > (source.at ?? 0) ? { ...source, at } : source;
  }),
});

type Copy = Episode & { readonly original: Episode };

/** Both copies on the tracks of `base`, with every cue added that holds live work. */
function onCommonTracks(
  base: Episode,
  both: Pair<Episode>,
  ledger: Ledger,
): { copies: Pair<Copy>; lost: Pair<number> } {
  if (both.every((copy) => isEqual(copy.tracks, base.tracks))) {
    return { copies: bySide((at) => ({ ...both[at], tracks: both[0].tracks, original: both[at] })), lost: [0, 0] };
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
      return { ...both[at], sources, tracks, rows, others, pins, original: both[at] };
    }),
    lost: bySide((at) => moved[at].lost.length),
  };
}

const cuesAlone = (tracks: Tracks): Row[] =>
  SIDES.flatMap((side) => tracks[side].map((_, cue) => rowOfPiece(wholeCue(tracks, side, cue))));
