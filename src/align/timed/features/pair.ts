// The evidence in two runs taken together.
import { featureTable } from '../../../base/feature-table';
import { clamp } from '../../../base/statistics';
import { imbalance, overlapOf, type CueRun } from '../run';
import type { TrackStats } from '../track-stats';
import { indicator, soft } from './scale';

/** How near the two runs come to changing cues at one moment. */
function nearestChange(a: CueRun, b: CueRun, lag: number): number {
  let least = Infinity;
  for (let i = 1; i < a.units.length; i++) {
    for (let j = 1; j < b.units.length; j++)
      least = Math.min(least, Math.abs(b.units[j].start - lag - a.units[i].start));
  }
  return least;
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

export function writeTimes(out: Float32Array, base: number, a: CueRun, b: CueRun, { lag, jitter }: TrackStats): void {
  const { at } = TIMES;
  const late = b.start - a.start - lag.start;
  const long = b.end - a.end - lag.end;
  out[base + at.startsLater] = soft(late / 700);
  out[base + at.endsLater] = soft(long / 700);
  out[base + at.startGap] = soft(Math.abs(late) / 700);
  out[base + at.endGap] = soft(Math.abs(long) / 700);
  out[base + at.startGapInJitters] = soft(Math.abs(late) / (3 * jitter.start));
  out[base + at.endGapInJitters] = soft(Math.abs(long) / (3 * jitter.end));
  out[base + at.overlap] = overlapOf(a, b);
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

export function writeForm(out: Float32Array, base: number, a: CueRun, b: CueRun, stats: TrackStats): void {
  const { at } = FORM;
  const excess = clamp(imbalance(a, b, stats), -2, 2);
  const firstA = a.units[0];
  const firstB = b.units[0];
  const lastA = a.units[a.units.length - 1].speech;
  const lastB = b.units[b.units.length - 1].speech;
  out[base + at.longer] = 1.5 * excess;
  out[base + at.imbalance] = 1.5 * Math.abs(excess);
  out[base + at.bothAsk] = Math.min(a.question, b.question);
  out[base + at.oneAsks] = a.question - b.question;
  out[base + at.bothEndAsking] = Math.min(lastA.question, lastB.question);
  out[base + at.bothExclaim] = indicator(a.exclaims && b.exclaims);
  out[base + at.clauses] = soft((a.clauses - 1) / 2);
  out[base + at.moreClauses] = soft((b.clauses - a.clauses) / 2);
  out[base + at.bothOpenWithFiller] = indicator(firstA.speech.opensWithFiller && firstB.speech.opensWithFiller);
  out[base + at.bothCloseWithFiller] = indicator(lastA.closesWithFiller && lastB.closesWithFiller);
  out[base + at.bothTrailOff] = indicator(lastA.trailsOff && lastB.trailsOff);
  out[base + at.oneAtTop] = indicator(firstA.marks.top !== firstB.marks.top);
  out[base + at.bothAtTop] = indicator(firstA.marks.top && firstB.marks.top);
  out[base + at.tracksShareTokens] = stats.sharing;
}
