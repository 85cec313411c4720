// Two tracks in, rows out: by their times where those are of use, and otherwise as prose. See docs/aligner.md.
import { NO_ALTERNATIVES, type Alternatives } from '../model/alternative';
import type { ClockMap } from '../model/clock';
import type { Episode, Tracks } from '../model/episode';
import { bySide } from '../model/pair';
import { isHeld, type Row } from '../model/row';
import { thresholdOf, withThreshold } from '../model/threshold';
import { pinsInForce, withShifts } from '../model/timing';
import type { Aligner, Verdict } from './aligner';
import { alternativesAround } from './alternatives';
import { measureTiming, type ClockOptions, type FittedClock } from './clock';
import { markCrossings } from './crossing';
import { needlesslyParted } from './parted';
import { alignProse, judgeProse, proseAligner, realignProse, type Prose } from './prose';
import { realignRows } from './realign';
import { shareOfLinesInCommon } from './shared-lines';
import { pairStrays } from './strays';
import { alignTimed, timedAligner } from './timed';

export type { Verdict };

/** No screen has more rows. Cues piled higher than this, on average, were never timed. */
const MOST_ROWS = 8;

const hasTimes = (tracks: Tracks): boolean =>
  tracks.every(
    (track) => track[0]?.time && new Set(track.map(({ time }) => time?.start)).size >= track.length / MOST_ROWS,
  );

/**
 * The share of lines that two tracks have in common. One episode has over 0.55, and two have under 0.25: so does a film
 * that retells a series with some of an episode's lines. In between, the clock decides.
 */
const IN_COMMON = { different: 0.25, same: 0.45 };

function judgeByMeaning(texts: Prose): Verdict {
  const share = shareOfLinesInCommon(texts);
  if (share === undefined) return 'unknown';
  if (share <= IN_COMMON.different) return 'different';
  return share >= IN_COMMON.same ? 'same' : 'unknown';
}

/** Nothing where there are no times, or where no clock fits them although the text shows one episode. */
function usefulTiming(texts: Prose, options: ClockOptions = {}): FittedClock | undefined {
  if (!hasTimes(texts.tracks)) return undefined;
  const timing = measureTiming(texts, options);
  if (timing.fit.inStep) return timing;
  if (options.clock && measureTiming(texts).fit.inStep) return timing;
  if (judgeByMeaning(texts) === 'different') return { ...timing, fit: { ...timing.fit, verdict: 'different' } };
  return judgeProse(texts) === 'same' ? undefined : timing;
}

/** The middle fifth of the tracks, if it has so many cues and the clock holds for such a share of them. */
const GLANCE = { from: 0.4, to: 0.6, cues: 40, share: 0.5 };

/** Most file pairs that are asked about are right, and a glance is enough to show it. Short tracks get no glance. */
function matchAtAGlance({ tracks, languages }: Prose): boolean | undefined {
  const middles = bySide((side) =>
    tracks[side].slice(GLANCE.from * tracks[side].length, GLANCE.to * tracks[side].length),
  );
  if (middles.some(({ length }) => length < GLANCE.cues)) return undefined;
  const { verdict, share } = measureTiming({ tracks: middles, languages }).fit;
  return verdict === 'same' && share > GLANCE.share;
}

/** Whether two tracks are one episode, at a fraction of the cost of aligning them. */
export function judgeMatch(texts: Prose): Verdict {
  if (!hasTimes(texts.tracks)) return judgeProse(texts);
  const byMeaning = judgeByMeaning(texts);
  if (byMeaning === 'same') return 'same';
  // The model may not know a dialect or a subject, so the clock can overrule it.
  const glance = matchAtAGlance(texts);
  if (glance) return 'same';
  if (glance === false && byMeaning === 'different') return 'different';
  return usefulTiming(texts)?.fit.verdict ?? 'same';
}

export function alignTracks(texts: Prose): { rows: Row[]; clock: ClockMap; verdict: Verdict } {
  const timing = usefulTiming(texts);
  if (!timing) return { ...alignProse(texts), clock: [] };
  return { rows: alignTimed(texts, timing), clock: timing.clock, verdict: timing.fit.verdict };
}

/** The clock found anew through an episode's pins, with its typed shifts laid over it. */
export function refitClock(episode: Episode): ClockMap {
  const fitted = hasTimes(episode.tracks) ? measureTiming(episode, { pins: pinsInForce(episode) }).clock : [];
  return withShifts(fitted, episode);
}

function realignTimed(texts: Prose, rows: readonly Row[], timing: FittedClock, isPinned: boolean): Row[] {
  const aligner = timedAligner(texts, timing);
  const timed = { tracks: texts.tracks, clock: timing.clock };
  const fresh = realignRows(rows, aligner, timed);
  const spared = isPinned ? needlesslyParted(texts, rows, fresh) : undefined;
  const whole = spared?.size ? realignRows(rows, aligner, timed, (row) => isHeld(row) || spared.has(row)) : fresh;
  return markCrossings(texts, pairStrays(texts, timing.clock, whole, aligner));
}

/** Aligns the rows that are not held again, on the episode's clock unless given pins or another. */
export function realign(
  episode: Episode,
  { pins, clock: given, known }: ClockOptions & Pick<Prose, 'known'> = {},
): { rows: Row[]; clock: ClockMap } {
  const { tracks, languages, rows } = episode;
  const texts = { tracks, languages, known };
  const timing = usefulTiming(texts, { pins, clock: given ?? (pins ? undefined : episode.clock) });
  const clock = timing?.clock ?? given ?? [];
  const fresh = timing
    ? realignTimed(texts, rows, timing, Boolean(pins?.length || episode.pins?.length))
    : realignProse(texts, rows, (aligner) => realignRows(rows, aligner, undefined));
  return { rows: withThreshold(fresh, thresholdOf(rows)), clock };
}

/** The editor asks at every move, so an episode's aligner is kept while its tracks and clock are. */
const aligners = new WeakMap<Tracks, { clock: ClockMap; byTime?: Aligner }>();

/** The rows on either side of a doubt that prose learns its words from. */
const NEARBY = 60;

/** Other ways to group a suggested row and its neighbours, likeliest first. */
export function findAlternatives(episode: Episode, index: number): Alternatives {
  const { tracks, clock, rows } = episode;
  if (!rows[index] || isHeld(rows[index])) return NO_ALTERNATIVES;
  if (aligners.get(tracks)?.clock !== clock) {
    const timing = usefulTiming(episode, { clock });
    aligners.set(tracks, { clock, byTime: timing && timedAligner(episode, timing) });
  }
  const { byTime } = aligners.get(tracks)!;
  if (byTime) return alternativesAround(rows, index, byTime, episode);
  const nearby = rows.slice(Math.max(0, index - NEARBY), index + NEARBY);
  return alternativesAround(rows, index, proseAligner(episode, nearby), undefined);
}
