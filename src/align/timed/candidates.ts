// The groups worth weighing: a run of cues on each side, shown at about the same time.
import { countBelow } from '../../base/search';
import { bySide, type Pair } from '../../model/pair';
import { extendRun, imbalance, likenessOf, overlapOf, startRun, type CueRun } from './run';
import type { Lanes } from './settled';
import type { TrackStats } from './track-stats';
import type { Utterance } from './unit';

/** A pair of runs, or one cue with nothing opposite. */
export type Candidate = Pair<CueRun | undefined>;

const LONGEST_RUN = 8;
/** Where both sides have several cues, the most that they have together. */
const LARGEST_TANGLE = 6;
/** The most cues in a run that faces several. A longer one faces one cue, which must be shown with all of it. */
const LONGEST_TANGLED_RUN = LARGEST_TANGLE - 2;
const LONGEST_PAUSE = 4000;
/** The most runs that one run is tried against, however crowded the moment. */
const MOST_PARTNERS = 150;
/** Runs that start further apart than this are not tried, unless the first cue is shown for longer. */
const SEARCH_RADIUS = 5000;
/** A run of up to this many cues may step over an interruption. */
const SHORT_RUN = 3;
/** The most cues in a run that has stepped over one. */
const LONGEST_INTERRUPTED_RUN = 4;
/** A line of so few letters may be an interruption, whatever it says. */
const SHORT_LINE = 3;
/** How far along its track a run's next cue may be. Those between are interruptions, or are in a person's rows. */
const LONGEST_STEP = 3;
/** Cues that start this close, about three frames, were changed at one moment. */
const SAME_MOMENT = 120;
/** Two runs may miss each other by `slack`: a multiple of the tracks' jitter, up to a limit. */
const SLACK = { jitters: 1.5, most: 700 };
/** Two single cues may miss each other by this much more. There are few such candidates, so they cost little. */
const SINGLE_CUE_SLACK = 700;
/**
 * How far two runs' starts and ends may differ in all: `base` milliseconds and so many `slacks`. The more cues a group
 * has on both sides, the rarer it is and the more candidates there are, so the better its edges must agree.
 */
const MOST_DRIFT = {
  oneToMany: { base: 4500, slacks: 4 },
  twoToTwo: { base: 1500, slacks: 4 },
  larger: { base: 500, slacks: 3 },
};
/** The share of their time that two runs must have in common. In gold alignments, 1 pair in 5,000 has less. */
const LEAST_OVERLAP = { oneToOne: { balanced: -1, unbalanced: 0.2 }, larger: { balanced: 0.3, unbalanced: 0.5 } };
/** One side is twice as long as is usual. */
const UNBALANCED = 0.7;

const mayInterrupt = (unit: Utterance): boolean =>
  unit.simultaneous || unit.speech.filler || unit.speech.length <= SHORT_LINE;

const mayFollow = (a: Utterance, b: Utterance): boolean =>
  b.shown.start - a.shown.end < LONGEST_PAUSE && b.rank - a.rank <= LONGEST_STEP;

/** Returns the function that says how long any of the units that are shown by a time goes on being shown. */
function reachFinder(units: readonly Utterance[], slack: number): (time: number) => number {
  const starts = units.map(({ shown }) => shown.start);
  let latest = -Infinity;
  const ends = units.map(({ shown }) => (latest = Math.max(latest, shown.end)));
  return (time) => (ends[countBelow(starts, time + slack) - 1] ?? -Infinity) + slack;
}

/** Every run of the units in `lane`, by when it starts. */
function findRuns(units: readonly Utterance[], lane: readonly number[], reachFrom: (time: number) => number): CueRun[] {
  const runs: CueRun[] = [];
  function grow(run: CueRun, at: number): void {
    runs.push(run);
    const { items, skipped } = run;
    const last = units[lane[at]];
    for (
      let next = at + 1;
      next < lane.length && items.length < (skipped ? LONGEST_INTERRUPTED_RUN : LONGEST_RUN);
      next++
    ) {
      const unit = units[lane[next]];
      if (!mayFollow(last, unit)) break;
      if (items.length >= LONGEST_TANGLED_RUN && unit.shown.start > reachFrom(run.earliestEnd)) break;
      const stepsOver = next > at + 1 ? units[lane[at + 1]] : undefined;
      if (!stepsOver || !unit.speech.filler) grow(extendRun(run, unit, lane[next], stepsOver), next);
      if (skipped || items.length >= SHORT_RUN || !mayInterrupt(unit) || last.speech.filler) break;
    }
  }
  lane.forEach((item, at) => grow(startRun(units[item], item), at));
  return runs;
}

/** Whether the cues of both runs change at one moment, so that they are plainly two pairs or more. */
function divides(a: CueRun, b: CueRun, { lag }: TrackStats): boolean {
  return a.units.some(
    (x, i) => i > 0 && b.units.some((y, j) => j > 0 && Math.abs(y.start - lag.start - x.start) < SAME_MOMENT),
  );
}

/** Where people speak at once or times are estimated, the overlap says too little to go by. */
function isHopeless(a: CueRun, b: CueRun, stats: TrackStats): boolean {
  if (a.looselyTimed || b.looselyTimed) return false;
  const shape = a.items.length + b.items.length === 2 ? LEAST_OVERLAP.oneToOne : LEAST_OVERLAP.larger;
  const overlap = overlapOf(a, b);
  return overlap < shape.balanced || (overlap < shape.unbalanced && Math.abs(imbalance(a, b, stats)) > UNBALANCED);
}

function mayPair(a: CueRun, b: CueRun, stats: TrackStats, slack: number): boolean {
  const size = a.items.length + b.items.length;
  const reach = size === 2 ? slack + SINGLE_CUE_SLACK : slack;
  if (a.latestStart > b.shown.end + reach || a.earliestEnd < b.shown.start - reach) return false;
  if (b.latestStart > a.shown.end + reach || b.earliestEnd < a.shown.start - reach) return false;
  if (isHopeless(a, b, stats)) return false;
  if (size === 2) return true;
  const drift = Math.abs(a.start - b.start) + Math.abs(a.end - b.end);
  const driftsWithin = ({ base, slacks }: typeof MOST_DRIFT.larger) => drift < base + slacks * slack;
  if (a.items.length === 1 || b.items.length === 1) return driftsWithin(MOST_DRIFT.oneToMany);
  if (size > LARGEST_TANGLE || (a.skipped && b.skipped)) return false;
  return size === 4 ? driftsWithin(MOST_DRIFT.twoToTwo) : driftsWithin(MOST_DRIFT.larger) && !divides(a, b, stats);
}

/** What overlap and likeness must add up to. Of 21,000 candidates with less in real episodes, the search chose 3. */
const LEAST_MERIT = { oneToOne: -0.1, oneToMany: 0.6, tangled: 0.9 };

export function isPromising(a: CueRun, b: CueRun, stats: TrackStats): boolean {
  const singles = Number(a.items.length === 1) + Number(b.items.length === 1);
  const least = singles === 2 ? LEAST_MERIT.oneToOne : singles ? LEAST_MERIT.oneToMany : LEAST_MERIT.tangled;
  return overlapOf(a, b) + likenessOf(a, b, stats) >= least;
}

/** The pairs of runs in one passage. */
export function findPairs(units: Pair<readonly Utterance[]>, passage: Lanes, stats: TrackStats): Pair<CueRun>[] {
  if (!passage[0].length || !passage[1].length) return [];
  const slack = Math.min(SLACK.most, SLACK.jitters * stats.jitter.start);
  const runs = bySide((side) => {
    const opposite = passage[1 - side].map((item) => units[1 - side][item]);
    return findRuns(units[side], passage[side], reachFinder(opposite, slack));
  });
  const candidates: Pair<CueRun>[] = [];
  const starts = runs[1].map(({ start }) => start);
  for (const run of runs[0]) {
    const middle = countBelow(starts, run.start);
    const reach = Math.max(SEARCH_RADIUS, run.units[0].shown.end - run.start);
    const first = Math.max(middle - MOST_PARTNERS / 2, countBelow(starts, run.start - reach));
    const end = Math.min(middle + MOST_PARTNERS / 2, countBelow(starts, run.start + reach));
    for (let at = first; at < end; at++)
      if (mayPair(run, runs[1][at], stats, slack)) candidates.push([run, runs[1][at]]);
  }
  return candidates;
}
