// Finds the piecewise map from side 1's clock to side 0's: a frame-rate ratio, then a shift for each part.
import { median, sum } from '../../base/collections';
import { countBelow } from '../../base/search';
import { clamp } from '../../base/statistics';
import type { ClockMap, ClockSegment } from '../../model/clock';
import type { Pair } from '../../model/pair';
import { nearest } from '../statistics';
import { changeover } from './changeover';
import { withoutRivals } from './claims';
import { support, type Screen, type Screens } from './screens';
import { bestStretches, gainOf, type ShiftProposal, type Stretch } from './stretches';
import { findPeaks, collectVotes, type Window } from './votes';

const FILM = 24000 / 1001;
/** By far the most common conversion, so it is tried even where few votes speak for it. */
const PAL = [25 / FILM, FILM / 25];
/** The other usual conversions, then steps small enough for `driftOf` to finish the job. */
const RATES = [...PAL, ...[25 / 24, 30 / 25, 30 / 24, 1.01, 1.02, 1.03].flatMap((rate) => [rate, 1 / rate])];
/** The log odds that a rate other than 1 must earn. */
const RATE_PRICE = 10;
/** Shifts closer than this are one, and a shift smaller than this is none. */
const SAME_SHIFT = 250;
const MOST_SHIFTS = 500;
/** How many screens before and after its voters a shift may hold, though their own windows missed it. */
const SILENT = 60;
/** How far apart the starts of one line can be, on tracks that are in step. */
const LOOSE = 1200;
/** The log odds that a shift must reach among the screens that voted for it. */
const PROMISING = 6;
const PINNED = 1000;

interface Fit {
  readonly stretches: readonly Stretch[];
  readonly score: number;
  readonly pinned: readonly number[];
  readonly rate: number;
}

/** What is left between a screen's start, once moved, and the nearest start on side 0. */
function residual({ starts }: Screens, { start }: Screen, rate: number, shift: number): number {
  const moved = start * rate + shift;
  return starts[nearest(starts, moved)] - moved;
}

/** Moves a rough shift to where most starts coincide. */
function sharpen(screens: Screens, among: readonly Screen[], rate: number, shift: number): number {
  const residuals = among.map((screen) => residual(screens, screen, rate, shift)).filter((x) => Math.abs(x) < LOOSE);
  let [best, largest] = [0, 0];
  for (const x of residuals) {
    let crowd = 0;
    for (const y of residuals) crowd += 1 / (1 + ((x - y) / 150) ** 2);
    if (crowd > largest) [best, largest] = [x, crowd];
  }
  return shift + best;
}

/** Whether some run of the screens bears a shift out. Few peaks pass, and only those are tried on the whole file. */
function isPromising(screens: Screens, among: readonly Screen[], rate: number, shift: number): boolean {
  const enough = Math.min(PROMISING, among.length / 2);
  let odds = 0;
  return among.some((at) => {
    odds = Math.max(0, odds + support(screens, at, at.start * rate + shift, at.end * rate + shift));
    return odds > enough;
  });
}

/** The shifts that the windows vote for, each with the screens around its voters. */
function proposalsAt(
  screens: Screens,
  windows: readonly Window[],
  rate: number,
  given: readonly number[],
): ShiftProposal[] {
  const proposals = given.map((shift) => ({ shift, first: 0, end: Infinity }));
  const peaks = windows.flatMap((window) => findPeaks(window, rate, 2)).sort((a, b) => b.weight - a.weight);
  for (const { window, shift: rough } of peaks) {
    const shift = sharpen(screens, window.screens, rate, rough);
    const [first, end] = [window.first - SILENT, window.first + window.screens.length + SILENT];
    const known = proposals.find((other) => Math.abs(other.shift - shift) <= SAME_SHIFT);
    if (known) [known.first, known.end] = [Math.min(known.first, first), Math.max(known.end, end)];
    else if (proposals.length < MOST_SHIFTS && isPromising(screens, window.screens, rate, shift))
      proposals.push({ shift, first, end });
  }
  return proposals;
}

function fitAt(screens: Screens, windows: readonly Window[], rate: number, pins: readonly Pair<number>[]): Fit {
  const own = screens.sides[1];
  const ownStarts = own.map(({ start }) => start);
  const pinned = new Map(pins.map(([zero, one]) => [nearest(ownStarts, one), zero - one * rate]));
  const proposals = proposalsAt(screens, windows, rate, [...pinned.values(), 0]);
  const course = bestStretches(own.length, proposals, (at, shift) => {
    const odds = support(screens, own[at], own[at].start * rate + shift, own[at].end * rate + shift);
    const pin = pinned.size ? pinned.get(at) : undefined;
    return pin === undefined ? odds : odds + (Math.abs(pin - shift) < LOOSE ? PINNED : -PINNED);
  });
  const stretches = withoutRivals(course, own, rate);
  return { stretches, rate, pinned: [...pinned.keys()], score: gainOf(stretches) - (rate === 1 ? 0 : RATE_PRICE) };
}

/** The slope of the residuals within stretches, which is what the rate is off by. */
function driftOf(screens: Screens, { stretches, rate }: Fit): number {
  let [moment, spread] = [0, 0];
  for (const { first, end, shift } of stretches) {
    const points = screens.sides[1]
      .slice(first, end)
      .map((screen) => [screen.start, residual(screens, screen, rate, shift)])
      .filter(([, y]) => Math.abs(y) < LOOSE / 2);
    const middle = sum(points.map(([x]) => x)) / points.length;
    moment += sum(points.map(([x, y]) => (x - middle) * y));
    spread += sum(points.map(([x]) => (x - middle) ** 2));
  }
  return spread && moment / spread;
}

function clockOf(screens: Screens, { stretches, rate, pinned }: Fit): ClockMap {
  const own = screens.sides[1];
  const clock: ClockSegment[] = [];
  for (const [index, stretch] of stretches.entries()) {
    const residuals = own.slice(stretch.first, stretch.end).map((at) => residual(screens, at, rate, stretch.shift));
    const exact = Math.round(stretch.shift + (median(residuals.filter((x) => Math.abs(x) < LOOSE / 2)) ?? 0));
    const shift = Math.abs(exact) < SAME_SHIFT ? 0 : exact;
    if (Math.abs(shift - (clock.at(-1)?.shift ?? Infinity)) < SAME_SHIFT) continue;
    clock.push({ from: index ? changeover(screens, [stretches[index - 1], stretch], rate, pinned) : 0, rate, shift });
  }
  return clock.every((segment) => segment.rate === 1 && segment.shift === 0) ? [] : clock;
}

/** Tracks cut from one timing, as in a bilingual file, need no search. */
const sharesTiming = ({ sides, starts }: Screens): boolean =>
  sides[1].filter(({ start }) => starts[countBelow(starts, start)] === start).length > 0.95 * sides[1].length;

/** A pin is two times, one on each side's clock, that must meet. */
export function fitClock(screens: Screens, pins: readonly Pair<number>[] = []): ClockMap {
  if (screens.sides.some((side) => !side.length) || (!pins.length && sharesTiming(screens))) return [];
  let windows = collectVotes(screens, false);
  let best = fitAt(screens, windows, 1, pins);
  function attempt(rate: number): void {
    const fit = fitAt(screens, windows, rate, pins);
    if (fit.score > best.score) best = fit;
  }
  const fewer = Math.min(screens.sides[0].length, screens.sides[1].length);
  // At a wrong rate the clock holds for little, or in many short stretches.
  const isSettled = () =>
    best.stretches.length <= clamp(fewer / 50, 1, 7) &&
    sum(best.stretches.map(({ first, end }) => end - first)) >= 0.8 * fewer;
  if (!isSettled()) {
    windows = collectVotes(screens, true);
    attempt(1);
  }
  if (!isSettled()) {
    const agreements = RATES.map((rate) => sum(windows.map((window) => findPeaks(window, rate, 1)[0].weight)));
    const likeliest = RATES.map((_, at) => at).sort((a, b) => agreements[b] - agreements[a]);
    for (const rate of new Set([RATES[likeliest[0]], ...PAL, RATES[likeliest[1]]])) if (!isSettled()) attempt(rate);
  }
  for (let round = 0; round < 2; round++) {
    const drift = driftOf(screens, best);
    if (Math.abs(drift) < 0.0002) break;
    attempt(best.rate + drift);
  }
  return clockOf(screens, best);
}
