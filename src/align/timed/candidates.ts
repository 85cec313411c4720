// The groups worth weighing: a run of cues on each side, shown at about the same time.
import type { Span } from '../../model/cue';
import { bySide, type Pair } from '../../model/pair';
import { countBelow } from '../statistics';
import type { TrackStats } from './track-stats';
import type { Unit } from './unit';

/** Cues of one side that may make one cell. They follow each other, but for someone else's words in between. */
export interface Run extends Span {
  readonly items: readonly number[];
  readonly units: readonly Unit[];
  readonly shown: Span;
  /** The last of its cues to appear, and the first to go: the other side must be there for both. */
  readonly latestStart: number;
  readonly earliestEnd: number;
  /** The interruption that it steps over. */
  readonly skipped?: Unit;
  /** As in `Speech`, for any of its cues. */
  readonly question: number;
  readonly exclaims: boolean;
  readonly clauses: number;
}

/** A pair of runs, or one cue with nothing opposite. */
export type Candidate = Pair<Run | undefined>;

const LONGEST_RUN = 8;
/** Where both sides have several cues, the most that they have together. */
const LARGEST_TANGLE = 7;
const LONGEST_PAUSE = 4000;
/** From the end of a long run's first cue to the start of its last. */
const LONGEST_SPREAD = 6000;
/** The most runs that one run is tried against, however crowded the moment. */
const MOST_PARTNERS = 150;
/** Runs that start further apart than this are not tried, unless the first cue is shown for longer. */
const SEARCH_RADIUS = 5000;
/** A run of up to this many cues may be spread over any time, and may step over an interruption. */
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

function makeRun(all: readonly Unit[], items: number[], skipped?: Unit): Run {
  const units = items.map((item) => all[item]);
  let [end, shownEnd, earliestEnd] = [-Infinity, -Infinity, Infinity];
  let [question, exclaims, clauses] = [0, false, 0];
  for (const unit of units) {
    question = Math.max(question, unit.speech.question);
    exclaims ||= unit.speech.exclaims;
    clauses += 1 + unit.speech.breaks.length;
    end = Math.max(end, unit.end);
    shownEnd = Math.max(shownEnd, unit.shown.end);
    earliestEnd = Math.min(earliestEnd, unit.shown.end);
  }
  const shown = { start: units[0].shown.start, end: shownEnd };
  return {
    start: units[0].start,
    end,
    items,
    units,
    shown,
    latestStart: units.at(-1)!.shown.start,
    earliestEnd,
    skipped,
    question,
    exclaims,
    clauses,
  };
}

const mayInterrupt = (unit: Unit): boolean =>
  unit.simultaneous || unit.speech.filler || unit.speech.length <= SHORT_LINE;

const mayFollow = (a: Unit, b: Unit): boolean =>
  b.shown.start - a.shown.end < LONGEST_PAUSE && b.rank - a.rank <= LONGEST_STEP;

function findRuns(units: readonly Unit[], lane: readonly number[]): Run[] {
  const runs: Run[] = [];
  function grow(items: number[], at: number, skipped?: Unit): void {
    runs.push(makeRun(units, items, skipped));
    for (
      let next = at + 1;
      next < lane.length && items.length < (skipped ? LONGEST_INTERRUPTED_RUN : LONGEST_RUN);
      next++
    ) {
      const unit = units[lane[next]];
      if (!mayFollow(units[lane[at]], unit)) break;
      if (items.length >= SHORT_RUN && unit.shown.start - units[items[0]].shown.end > LONGEST_SPREAD) break;
      const stepsOver = next > at + 1 ? units[lane[at + 1]] : undefined;
      if (!stepsOver || !unit.speech.filler) grow(items.concat(lane[next]), next, skipped ?? stepsOver);
      if (skipped || items.length >= SHORT_RUN || !mayInterrupt(unit) || units[lane[at]].speech.filler) break;
    }
  }
  lane.forEach((item, at) => grow([item], at));
  return runs.sort((a, b) => a.start - b.start);
}

/** Whether the cues of both runs change at one moment, so that they are plainly two pairs or more. */
function divides(a: Run, b: Run, { lag }: TrackStats): boolean {
  return a.units.some(
    (x, i) => i > 0 && b.units.some((y, j) => j > 0 && Math.abs(y.start - lag.start - x.start) < SAME_MOMENT),
  );
}

function mayPair(a: Run, b: Run, stats: TrackStats, slack: number): boolean {
  const size = a.items.length + b.items.length;
  const reach = size === 2 ? slack + SINGLE_CUE_SLACK : slack;
  if (a.latestStart > b.shown.end + reach || a.earliestEnd < b.shown.start - reach) return false;
  if (b.latestStart > a.shown.end + reach || b.earliestEnd < a.shown.start - reach) return false;
  if (size === 2) return true;
  const drift = Math.abs(a.start - b.start) + Math.abs(a.end - b.end);
  const driftsWithin = ({ base, slacks }: typeof MOST_DRIFT.larger) => drift < base + slacks * slack;
  if (a.items.length === 1 || b.items.length === 1) return driftsWithin(MOST_DRIFT.oneToMany);
  if (size > LARGEST_TANGLE || (a.skipped && b.skipped)) return false;
  return size === 4 ? driftsWithin(MOST_DRIFT.twoToTwo) : driftsWithin(MOST_DRIFT.larger) && !divides(a, b, stats);
}

/** For the units at `lanes`, which are all dialogue or all lyrics. */
export function findCandidates(units: Pair<readonly Unit[]>, lanes: Pair<number[]>, stats: TrackStats): Candidate[] {
  const runs = bySide((side) =>
    findRuns(
      units[side],
      lanes[side].filter((item) => !units[side][item].cut),
    ),
  );
  const candidates: Candidate[] = [
    ...lanes[0].map((item): Candidate => [makeRun(units[0], [item]), undefined]),
    ...lanes[1].map((item): Candidate => [undefined, makeRun(units[1], [item])]),
  ];
  const starts = runs[1].map(({ start }) => start);
  const slack = Math.min(SLACK.most, SLACK.jitters * stats.jitter.start);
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
