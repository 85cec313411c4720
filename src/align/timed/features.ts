// The evidence about one candidate, as the network's inputs. Changing any of it means training again.
import { SIDES, type Pair, type Side } from '../../model/pair';
import { clamp } from '../statistics';
import type { Candidate, Run } from './candidates';
import { bitOf, type Surroundings } from './surroundings';
import type { TrackStats } from './track-stats';
import { sameScreen, type Unit } from './units';

const [OF_EPISODE, OF_RUN, OF_MATCH, OF_PAIR, OF_LONE] = [4, 42, 12, 23, 8];
const OF_SIDE = OF_RUN + OF_MATCH;
export const INPUTS = OF_EPISODE + 2 * OF_SIDE + OF_PAIR + OF_LONE;

/** Keeps the sign and small differences, and tames large ones: 0 to 2 as the size goes from 0 through 1 upwards. */
const soft = (value: number): number => (2 * value) / (1 + Math.abs(value));

const pause = (a: Unit | undefined, b: Unit | undefined): number => (a && b ? soft((b.start - a.end) / 700) : 2);

/** Fills in inputs one after another. */
class Sheet {
  values: Float32Array = new Float32Array();
  at = 0;
  put(value: number | boolean | undefined): void {
    this.values[this.at++] = value ? +value : 0;
  }
}
const sheet = new Sheet();

/** How a cue ends, and how the one after it begins. */
function putJoint(before: Unit | undefined, after: Unit | undefined): void {
  sheet.put(pause(before, after));
  sheet.put(before && sameScreen(before, after));
  sheet.put(before?.marks.continues);
  sheet.put(before?.speech.stop);
  sheet.put(before?.speech.openness);
  sheet.put(after?.marks.newSpeaker);
  // A few words after a firmer break than the line's own end belong with what follows, and likewise the other way.
  const [tail, head] = [before?.speech.breaks.at(-1), after?.speech.breaks[0]];
  const open = before && !before.speech.stop;
  sheet.put(open && tail && tail.share * Math.max(0, 1 + before.speech.openness - tail.openness) ** 0.5);
  sheet.put(open && head && (1 - head.share) * Math.max(0, 1 + before.speech.openness - head.openness) ** 0.5);
}

const looseness = (a: Unit, b: Unit): number =>
  pause(a, b) + +a.speech.stop + +b.marks.newSpeaker - a.speech.openness / 2 - +a.marks.continues;

/** What the cues of one run say by themselves. */
function putRun({ units, skipped, start, end }: Run, side: Side, habits: TrackStats): void {
  const [first, last] = [units[0], units[units.length - 1]];
  const letters = lengthOf(units);
  putJoint(first.previous, first);
  putJoint(last, last.next);
  let weakest = 1;
  for (let at = 2; at < units.length; at++) {
    if (looseness(units[at - 1], units[at]) > looseness(units[weakest - 1], units[weakest])) weakest = at;
  }
  if (units.length > 1) putJoint(units[weakest - 1], units[weakest]);
  else sheet.at += 8;
  sheet.put(units.length > 1);
  sheet.put(units.length > 2 && soft((units.length - 2) / 2));
  sheet.put(!!skipped);
  sheet.put(skipped && skipped.marks.top !== first.marks.top);
  sheet.put(units.some((unit) => unit.marks.top !== first.marks.top));
  sheet.put(units.some((unit, at) => at > 0 && unit.start < units[at - 1].end - 250));
  sheet.put(first.simultaneous);
  sheet.put(units.some((unit) => unit.marks.turn));
  sheet.put(first.speech.filler);
  sheet.put(last.speech.filler);
  sheet.put(units.length > 1 && 2 / (1 + (first.end - first.start) / 500));
  sheet.put(units.length > 1 && 2 / (1 + (last.end - last.start) / 500));
  sheet.put(last.speech.trailsOff);
  sheet.put(first.speech.opensWithCry);
  sheet.put(last.speech.closesWithCry);
  sheet.put(Math.log((end - start) / 2000));
  sheet.put(Math.log((letters + 1) / habits.pace[side] / 2));
  sheet.put(habits.stops[side] > 0.45);
}

function lengthOf(units: readonly Unit[]): number {
  let letters = 0;
  for (const { speech } of units) letters += speech.length;
  return letters;
}

/** Whether the other side's edge lies nearer to a break inside this cue than to the cue's own edge, and how firm that is. */
function putNearerBreak({ start, end, speech }: Unit, edge: number, opposite: number): void {
  let [gain, openness] = [0, 0];
  for (const inner of speech.breaks) {
    const nearer = Math.abs(opposite - edge) - Math.abs(opposite - start - inner.share * (end - start));
    if (nearer > gain) [gain, openness] = [nearer, inner.openness];
  }
  sheet.put(soft(gain / 400));
  sheet.put(soft(gain / 400) * openness);
}

/** How each cue of a run is borne out by the run opposite, and by its rivals. */
function putMatch({ items, units }: Run, other: Run | undefined, surroundings: readonly Surroundings[]): void {
  let found = 0;
  let elsewhere = 0;
  let missing = 0;
  let leastFound = Infinity;
  let leastOverlap = 1;
  let leastShown = 1;
  let outside = 0;
  let within = 0;
  if (other) for (const item of other.items) within |= bitOf(item);
  for (let at = 0; at < items.length; at++) {
    const { places, weights, covered } = surroundings[items[at]];
    const { start, end, shown } = units[at];
    let own = 0;
    for (let token = 0; token < places.length; token++) {
      if (places[token] & within) own += weights[token];
      else elsewhere += weights[token];
    }
    found += own;
    missing += surroundings[items[at]].missing;
    leastFound = Math.min(leastFound, own);
    const overlap = other ? (Math.min(end, other.end) - Math.max(start, other.start)) / (end - start) : 0;
    const seen = other ? Math.min(shown.end, other.shown.end) - Math.max(shown.start, other.shown.start) : 0;
    leastOverlap = Math.min(leastOverlap, overlap);
    leastShown = Math.min(leastShown, seen / (shown.end - shown.start));
    outside = Math.max(outside, covered - Math.max(0, overlap));
  }
  sheet.put(soft(found));
  sheet.put(soft(elsewhere));
  sheet.put(soft(missing));
  sheet.put(items.length > 1 && soft(leastFound));
  sheet.put(Math.max(-1, leastOverlap));
  sheet.put(Math.max(-1, leastShown));
  sheet.put(outside);
  sheet.put(elsewhere > found);
  if (!other) return;
  const [first, last] = [units[0], units[units.length - 1]];
  putNearerBreak(first, first.start, other.start);
  putNearerBreak(last, last.end, other.end);
}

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
  return Math.log((lengthOf(b) + pace[1] / 3) / (lengthOf(a) + pace[0] / 3)) - wordiness;
}

function putPair(a: Run, b: Run, habits: TrackStats): void {
  const { lag, jitter } = habits;
  const late = b.start - a.start - lag.start;
  const long = b.end - a.end - lag.end;
  sheet.put(soft(late / 700));
  sheet.put(soft(long / 700));
  sheet.put(soft(Math.abs(late) / 700));
  sheet.put(soft(Math.abs(long) / 700));
  sheet.put(soft(Math.abs(late) / (3 * jitter.start)));
  sheet.put(soft(Math.abs(long) / (3 * jitter.end)));
  sheet.put(
    clamp(
      (Math.min(a.end, b.end) - Math.max(a.start, b.start)) / (Math.max(a.end, b.end) - Math.min(a.start, b.start)),
      -1,
      1,
    ),
  );
  const change = nearestChange(a, b, lag.start);
  sheet.put(change < Infinity && 2 - soft(change / 700));
  sheet.put(change < Infinity && 2 - soft(change / (3 * jitter.start)));
  const excess = clamp(imbalance(a.units, b.units, habits), -2, 2);
  sheet.put(1.5 * excess);
  sheet.put(1.5 * Math.abs(excess));
  let [question, exclaims, clauses] = [0, 0, 0];
  for (const { speech } of a.units) {
    question = Math.max(question, speech.question);
    exclaims |= +speech.exclaims;
    clauses += 1 + speech.breaks.length;
  }
  let [otherQuestion, otherExclaims, otherClauses] = [0, 0, 0];
  for (const { speech } of b.units) {
    otherQuestion = Math.max(otherQuestion, speech.question);
    otherExclaims |= +speech.exclaims;
    otherClauses += 1 + speech.breaks.length;
  }
  const [x, y] = [a.units[a.units.length - 1], b.units[b.units.length - 1]];
  sheet.put(Math.min(question, otherQuestion));
  sheet.put(question - otherQuestion);
  sheet.put(Math.min(x.speech.question, y.speech.question));
  sheet.put(exclaims & otherExclaims);
  sheet.put(soft((clauses - 1) / 2));
  sheet.put(soft((otherClauses - clauses) / 2));
  sheet.put(a.units[0].speech.opensWithCry && b.units[0].speech.opensWithCry);
  sheet.put(x.speech.closesWithCry && y.speech.closesWithCry);
  sheet.put(x.speech.trailsOff && y.speech.trailsOff);
  sheet.put(a.units[0].marks.top !== b.units[0].marks.top);
  sheet.put(a.units[0].marks.top && b.units[0].marks.top);
  sheet.put(habits.sharing);
}

/** A run is in many neighbouring candidates, so the inputs of this many recent ones are kept. */
const KEPT = 512;

/** Returns the function that writes a candidate's inputs. */
export function describer(habits: TrackStats, surroundings: Pair<readonly Surroundings[]>) {
  const keepers = Array.from<Run | undefined>({ length: KEPT });
  const kept = new Float32Array(KEPT * OF_RUN);
  const episode = Float32Array.of(
    Math.log(habits.jitter.start / 150) / 2,
    Math.log(habits.jitter.end / 150) / 2,
    soft(5 * habits.rows[0]),
    soft(5 * habits.rows[1]),
  );
  return (runs: Candidate, features: Float32Array): void => {
    sheet.values = features;
    features.set(episode);
    for (const side of SIDES) {
      const run = runs[side];
      if (!run) continue;
      const start = (sheet.at = OF_EPISODE + side * OF_SIDE);
      const slot = (((run.items[0] << 4) + (run.skipped ? 8 : 0) + run.items.length) * 2 + side) % KEPT;
      if (keepers[slot] === run) for (let at = 0; at < OF_RUN; at++) features[start + at] = kept[slot * OF_RUN + at];
      else {
        putRun(run, side, habits);
        keepers[slot] = run;
        for (let at = 0; at < OF_RUN; at++) kept[slot * OF_RUN + at] = features[start + at];
      }
      sheet.at = start + OF_RUN;
      putMatch(run, runs[1 - side], surroundings[side]);
    }
    sheet.at = OF_EPISODE + 2 * OF_SIDE;
    if (runs[0] && runs[1]) return putPair(runs[0], runs[1], habits);
    const side = runs[0] ? 0 : 1;
    sheet.at += OF_PAIR + (side * OF_LONE) / 2;
    sheet.put(1);
    sheet.put(soft(8 * habits.alone[side]));
    sheet.put(soft(5 * habits.speakers[side]));
    sheet.put(habits.sharing);
  };
}
