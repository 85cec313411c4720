// How well a given clock holds: where it does, and whether that is enough to call the tracks one episode.
import { onSharedClock, type ClockMap } from '../../model/clock';
import type { Span } from '../../model/cue';
import type { Verdict } from '../aligner';
import { sum } from '../statistics';
import { rhythm, support, type Screens } from './screens';
import { bestCourse, gainOf, type Stretch } from './stretches';

/** With fewer screens on either side, finding no match proves nothing. Rhythm alone takes longer to show. */
const ENOUGH_TO_JUDGE = { byWords: 25, byRhythm: 60 };
/** With fewer, it is not even a reason for doubt. */
const ENOUGH_TO_DOUBT = 8;
/** Songs and a recap, which different episodes have in common, stay below this share of the screens. */
const LEAST_SHARE = 0.25;
/** What a jump must earn. It is dearer here than in the search, which has picked the luckiest of many shifts. */
const JUMP_PRICE = 15;
/** The log odds a screen, from times alone. Real tracks stay above 0, and evenly spaced cues below -0.4. */
const OFFBEAT = -0.25;

export interface ClockFit {
  readonly verdict: Verdict;
  /** How much of the shorter track the clock holds for. */
  readonly share: number;
  /** The times mean something. Words alone can hold a clock of many jumps over times that do not. */
  readonly inStep: boolean;
  /** The times, on side 1's own clock, where nothing shows that the clock is right. */
  readonly adrift: readonly Span[];
}

const gapsIn = (own: readonly Span[], stretches: readonly Stretch[]): Span[] =>
  [...stretches, { first: own.length }].flatMap(({ first }, index) => {
    const from = stretches[index - 1]?.end ?? 0;
    return from < first ? [{ start: own[from].start, end: own[first - 1].start }] : [];
  });

export function measureClockFit(screens: Screens, clock: ClockMap, sharesWords: boolean): ClockFit {
  const own = screens.sides[1];
  const moved = own.map((screen) => onSharedClock(clock, screen));
  const stretches = bestCourse(own.length, [{ shift: 0, first: 0, end: Infinity }], (at) =>
    support(screens, own[at], moved[at].start, moved[at].end),
  );
  const fewer = Math.min(screens.sides[0].length, own.length);
  const merit = gainOf(stretches) - JUMP_PRICE * clock.length;
  const held = stretches.flatMap(({ first, end }) => moved.slice(first, end));
  const share = held.length / fewer;
  const canJudge = fewer >= ENOUGH_TO_JUDGE[sharesWords ? 'byWords' : 'byRhythm'];
  const isFoundWanting = merit < 5 + 0.05 * fewer || share < LEAST_SHARE;
  const verdict = isFoundWanting ? (canJudge ? 'different' : 'unknown') : merit > 10 + 0.1 * fewer ? 'same' : 'unknown';
  const beat = sum(held.map(({ start, end }) => rhythm(screens, start, end)));
  const keepsTime = beat - JUMP_PRICE * Math.max(0, clock.length - 2) > OFFBEAT * fewer;
  const isBorneOut = verdict === 'same' || share > 0.8 || beat > JUMP_PRICE * (clock.length + 1);
  const gaps = gapsIn(own, keepsTime ? stretches : []);
  return { verdict, share, inStep: keepsTime && isBorneOut, adrift: fewer < ENOUGH_TO_DOUBT ? [] : gaps };
}
