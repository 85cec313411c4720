// The evidence in one side's cues.
import { featureTable } from '../../../base/feature-table';
import type { Side } from '../../../model/pair';
import type { CueRun } from '../run';
import type { TrackStats } from '../track-stats';
import { sameScreen, type Utterance } from '../unit';
import { indicator, soft } from './scale';

const pause = (a: Utterance | undefined, b: Utterance | undefined): number =>
  a && b ? soft((b.start - a.end) / 700) : 2;

/** How a cue ends, and how the one after it begins. */
const JOINT = featureTable([
  'pause',
  'sameScreen',
  'continues',
  'stop',
  'openness',
  'newSpeaker',
  'insideCue',
  'trailsOff',
  'strayTail',
  'strayHead',
]);

function writeJoint(
  out: Float32Array,
  base: number,
  before: Utterance | undefined,
  after: Utterance | undefined,
): void {
  const { at } = JOINT;
  out[base + at.pause] = pause(before, after);
  out[base + at.newSpeaker] = indicator(after?.marks.newSpeaker);
  out[base + at.insideCue] = indicator(after?.marks.insideCue);
  if (!before) return;
  const { stop, openness, breaks } = before.speech;
  out[base + at.sameScreen] = indicator(sameScreen(before, after));
  out[base + at.continues] = indicator(before.marks.continues);
  out[base + at.trailsOff] = indicator(before.speech.trailsOff);
  out[base + at.stop] = indicator(stop);
  out[base + at.openness] = openness;
  if (stop) return;
  // A few words after a firmer break than the line's own end belong with what follows, and likewise the other way.
  const tail = breaks.at(-1);
  const head = after?.speech.breaks[0];
  if (tail) out[base + at.strayTail] = tail.share * Math.max(0, 1 + openness - tail.openness) ** 0.5;
  if (head) out[base + at.strayHead] = (1 - head.share) * Math.max(0, 1 + openness - head.openness) ** 0.5;
}

const looseness = (a: Utterance, b: Utterance): number =>
  pause(a, b) +
  indicator(a.speech.stop) +
  indicator(b.marks.newSpeaker) -
  a.speech.openness / 2 -
  indicator(a.marks.continues);

/** What the cues of one run say by themselves. */
export const RUN = featureTable([
  { before: JOINT, after: JOINT, loosest: JOINT },
  'several',
  'many',
  'interrupted',
  'interruptedElsewhere',
  'changesPlace',
  'overlapsItself',
  'simultaneous',
  'turn',
  'firstIsFiller',
  'lastIsFiller',
  'firstIsBrief',
  'lastIsBrief',
  'opensWithFiller',
  'closesWithFiller',
  'duration',
  'length',
  'trackHasStops',
]);

export function writeRun(out: Float32Array, base: number, run: CueRun, side: Side, stats: TrackStats): void {
  const { at } = RUN;
  const { units, skipped } = run;
  const first = units[0];
  const last = units[units.length - 1];
  writeJoint(out, base + at.before, first.previous, first);
  writeJoint(out, base + at.after, last, last.next);
  if (units.length > 1) {
    let loosest = 1;
    for (let next = 2; next < units.length; next++) {
      if (looseness(units[next - 1], units[next]) > looseness(units[loosest - 1], units[loosest])) loosest = next;
    }
    writeJoint(out, base + at.loosest, units[loosest - 1], units[loosest]);
    out[base + at.several] = 1;
    out[base + at.many] = soft((units.length - 2) / 2);
    out[base + at.interrupted] = indicator(skipped);
    out[base + at.interruptedElsewhere] = indicator(skipped && skipped.marks.top !== first.marks.top);
    out[base + at.changesPlace] = indicator(units.some((unit) => unit.marks.top !== first.marks.top));
    out[base + at.overlapsItself] = indicator(
      units.some((unit, index) => index && unit.start < units[index - 1].end - 250),
    );
    out[base + at.firstIsBrief] = 2 / (1 + (first.end - first.start) / 500);
    out[base + at.lastIsBrief] = 2 / (1 + (last.end - last.start) / 500);
  }
  out[base + at.simultaneous] = indicator(first.simultaneous);
  out[base + at.turn] = indicator(units.some((unit) => unit.marks.turn));
  out[base + at.firstIsFiller] = indicator(first.speech.filler);
  out[base + at.lastIsFiller] = indicator(last.speech.filler);
  out[base + at.opensWithFiller] = indicator(first.speech.opensWithFiller);
  out[base + at.closesWithFiller] = indicator(last.speech.closesWithFiller);
  out[base + at.duration] = Math.log((run.end - run.start) / 2000);
  out[base + at.length] = Math.log((run.length + 1) / stats.pace[side] / 2);
  out[base + at.trackHasStops] = indicator(stats.stops[side] > 0.45);
}
