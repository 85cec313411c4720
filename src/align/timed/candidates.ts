// The groups worth weighing: a run of cues on each side, shown at about the same time.
import type { Span } from '../../model/cue';
import { bySide, type Pair } from '../../model/pair';
import { countBelow } from '../statistics';
import type { TrackStats } from './track-stats';
import type { Unit } from './units';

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

function runOf(all: readonly Unit[], items: number[], skipped?: Unit): Run {
  const units = items.map((item) => all[item]);
  let [end, shownEnd, earliestEnd] = [-Infinity, -Infinity, Infinity];
  for (const unit of units) {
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
  };
}

const mayInterrupt = (unit: Unit): boolean => unit.simultaneous || unit.speech.filler || unit.speech.length <= 3;

const mayFollow = (a: Unit, b: Unit): boolean => b.shown.start - a.shown.end < LONGEST_PAUSE && b.rank - a.rank <= 3;

function runsOf(units: readonly Unit[], lane: readonly number[]): Run[] {
  const runs: Run[] = [];
  function grow(items: number[], at: number, skipped?: Unit): void {
    runs.push(runOf(units, items, skipped));
    for (let next = at + 1; next < lane.length && items.length < (skipped ? 4 : LONGEST_RUN); next++) {
      const unit = units[lane[next]];
      if (!mayFollow(units[lane[at]], unit)) break;
      if (items.length >= 3 && unit.shown.start - units[items[0]].shown.end > LONGEST_SPREAD) break;
      const stepsOver = next > at + 1 ? units[lane[at + 1]] : undefined;
      if (!stepsOver || !unit.speech.filler) grow(items.concat(lane[next]), next, skipped ?? stepsOver);
      if (skipped || items.length > 2 || !mayInterrupt(unit) || units[lane[at]].speech.filler) break;
    }
  }
  lane.forEach((item, at) => grow([item], at));
  return runs.sort((a, b) => a.start - b.start);
}

/** Whether the cues of both runs change at one moment, so that they are plainly two pairs or more. */
function divides(a: Run, b: Run, { lag }: TrackStats): boolean {
  return a.units.some(
    (x, i) => i > 0 && b.units.some((y, j) => j > 0 && Math.abs(y.start - lag.start - x.start) < 120),
  );
}

function mayPair(a: Run, b: Run, habits: TrackStats, slack: number): boolean {
  const size = a.items.length + b.items.length;
  const reach = size === 2 ? slack + 700 : slack;
  if (a.latestStart > b.shown.end + reach || a.earliestEnd < b.shown.start - reach) return false;
  if (b.latestStart > a.shown.end + reach || b.earliestEnd < a.shown.start - reach) return false;
  if (size === 2) return true;
  const drift = Math.abs(a.start - b.start) + Math.abs(a.end - b.end);
  if (a.items.length === 1 || b.items.length === 1) return drift < 4500 + 4 * slack;
  if (size > LARGEST_TANGLE || (a.skipped && b.skipped)) return false;
  return size === 4 ? drift < 1500 + 4 * slack : drift < 500 + 3 * slack && !divides(a, b, habits);
}

/** For the units at `lanes`, which are all dialogue or all lyrics. */
export function candidatesOf(units: Pair<readonly Unit[]>, lanes: Pair<number[]>, habits: TrackStats): Candidate[] {
  const runs = bySide((side) =>
    runsOf(
      units[side],
      lanes[side].filter((item) => !units[side][item].cut),
    ),
  );
  const candidates: Candidate[] = [
    ...lanes[0].map((item): Candidate => [runOf(units[0], [item]), undefined]),
    ...lanes[1].map((item): Candidate => [undefined, runOf(units[1], [item])]),
  ];
  const starts = runs[1].map(({ start }) => start);
  const slack = Math.min(700, 1.5 * habits.jitter.start);
  for (const run of runs[0]) {
    const middle = countBelow(starts, run.start);
    const reach = Math.max(5000, run.units[0].shown.end - run.start);
    const first = Math.max(middle - MOST_PARTNERS / 2, countBelow(starts, run.start - reach));
    const end = Math.min(middle + MOST_PARTNERS / 2, countBelow(starts, run.start + reach));
    for (let at = first; at < end; at++)
      if (mayPair(run, runs[1][at], habits, slack)) candidates.push([run, runs[1][at]]);
  }
  return candidates;
}
