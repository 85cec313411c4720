// The evidence in two runs taken together.
import { featureTable } from '../../../base/feature-table';
import { clamp } from '../../statistics';
import type { Run } from '../candidates';
import type { TrackStats } from '../track-stats';
import { totalLength, type Unit } from '../unit';
import { flag, soft } from './scale';

/** How near the two runs come to changing cues at one moment. */
function nearestChange(a: Run, b: Run, lag: number): number {
  let least = Infinity;
  for (let i = 1; i < a.units.length; i++) {
    for (let j = 1; j < b.units.length; j++)
      least = Math.min(least, Math.abs(b.units[j].start - lag - a.units[i].start));
  }
  return least;
}

/** The logarithm of how much more side 1 says than side 0, beyond what is usual. */
export function imbalance(a: readonly Unit[], b: readonly Unit[], { wordiness, pace }: TrackStats): number {
  return Math.log((totalLength(b) + pace[1] / 3) / (totalLength(a) + pace[0] / 3)) - wordiness;
}

/** How the two runs' times agree, in milliseconds and in the episode's own jitter. */
export const TIMES = featureTable([
  'startsLater',
  'endsLater',
  'startGap',
  'endGap',
  'startGapInJitters',
  'endGapInJitters',
  'overlap',
  'changeTogether',
  'changeTogetherInJitters',
]);

export function writeTimes(out: Float32Array, base: number, a: Run, b: Run, { lag, jitter }: TrackStats): void {
  const { at } = TIMES;
  const late = b.start - a.start - lag.start;
  const long = b.end - a.end - lag.end;
  const both = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  const either = Math.max(a.end, b.end) - Math.min(a.start, b.start);
  out[base + at.startsLater] = soft(late / 700);
  out[base + at.endsLater] = soft(long / 700);
  out[base + at.startGap] = soft(Math.abs(late) / 700);
  out[base + at.endGap] = soft(Math.abs(long) / 700);
  out[base + at.startGapInJitters] = soft(Math.abs(late) / (3 * jitter.start));
  out[base + at.endGapInJitters] = soft(Math.abs(long) / (3 * jitter.end));
  out[base + at.overlap] = clamp(both / either, -1, 1);
  const change = nearestChange(a, b, lag.start);
  if (change === Infinity) return;
  out[base + at.changeTogether] = 2 - soft(change / 700);
  out[base + at.changeTogetherInJitters] = 2 - soft(change / (3 * jitter.start));
}

/** How the two runs agree in length and form. */
export const FORM = featureTable([
  'longer',
  'imbalance',
  'bothAsk',
  'oneAsks',
  'bothEndAsking',
  'bothExclaim',
  'clauses',
  'moreClauses',
  'bothOpenWithFiller',
  'bothCloseWithFiller',
  'bothTrailOff',
  'oneAtTop',
  'bothAtTop',
  'tracksShareTokens',
]);

export function writeForm(out: Float32Array, base: number, a: Run, b: Run, stats: TrackStats): void {
  const { at } = FORM;
  const excess = clamp(imbalance(a.units, b.units, stats), -2, 2);
  const [firstA, firstB] = [a.units[0], b.units[0]];
  const [lastA, lastB] = [a.units[a.units.length - 1].speech, b.units[b.units.length - 1].speech];
  out[base + at.longer] = 1.5 * excess;
  out[base + at.imbalance] = 1.5 * Math.abs(excess);
  out[base + at.bothAsk] = Math.min(a.question, b.question);
  out[base + at.oneAsks] = a.question - b.question;
  out[base + at.bothEndAsking] = Math.min(lastA.question, lastB.question);
  out[base + at.bothExclaim] = flag(a.exclaims && b.exclaims);
  out[base + at.clauses] = soft((a.clauses - 1) / 2);
  out[base + at.moreClauses] = soft((b.clauses - a.clauses) / 2);
  out[base + at.bothOpenWithFiller] = flag(firstA.speech.opensWithFiller && firstB.speech.opensWithFiller);
  out[base + at.bothCloseWithFiller] = flag(lastA.closesWithFiller && lastB.closesWithFiller);
  out[base + at.bothTrailOff] = flag(lastA.trailsOff && lastB.trailsOff);
  out[base + at.oneAtTop] = flag(firstA.marks.top !== firstB.marks.top);
  out[base + at.bothAtTop] = flag(firstA.marks.top && firstB.marks.top);
  out[base + at.tracksShareTokens] = stats.sharing;
}
