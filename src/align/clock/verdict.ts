// How well a given clock holds: where it does, and whether that is enough to call the tracks one episode.
import { onSharedClock, type ClockMap } from '../../model/clock';
import type { Span } from '../../model/cue';
import type { Verdict } from '../aligner';
import { sum } from '../statistics';
import { rhythm, support, type Screens } from './screens';
import { bestCourse } from './stretches';

/** With fewer screens on either side, finding no match proves nothing. Rhythm alone takes longer to show. */
const ENOUGH_TO_JUDGE = { byWords: 25, byRhythm: 60 };
/** With fewer, it is not even a reason for doubt. */
const ENOUGH_TO_DOUBT = 8;
/** What a jump must earn. It is dearer here than in the search, which has picked the luckiest of many shifts. */
const JUMP_PRICE = 15;
/** The log odds a screen, from times alone. Real tracks stay above 0, and evenly spaced cues below -0.4. */
const OFFBEAT = -0.25;

export interface Hold {
  readonly verdict: Verdict;
  /** The times bear the clock out by themselves. Words alone can hold a clock of many jumps over meaningless times. */
  readonly inStep: boolean;
  /** The times, on side 1's own clock, where nothing shows that the clock is right. */
  readonly adrift: readonly Span[];
}

export function holdOf(screens: Screens, clock: ClockMap, sharesWords: boolean): Hold {
  const own = screens.sides[1];
  const moved = own.map((screen) => onSharedClock(clock, screen));
  const { stretches, score } = bestCourse(own.length, [0], (at) =>
    support(screens, own[at], moved[at].start, moved[at].end),
  );
  const fewer = Math.min(screens.sides[0].length, own.length);
  const merit = score - JUMP_PRICE * clock.length;
  const canJudge = fewer >= ENOUGH_TO_JUDGE[sharesWords ? 'byWords' : 'byRhythm'];
  const verdict = merit > 10 + 0.1 * fewer ? 'same' : canJudge && merit < 5 + 0.05 * fewer ? 'different' : 'unknown';
  const held = stretches.flatMap(({ first, end }) => moved.slice(first, end));
  const beat = sum(held.map(({ start, end }) => rhythm(screens, start, end)));
  const keepsTime = beat - JUMP_PRICE * Math.max(0, clock.length - 2) > OFFBEAT * fewer;
  const inStep = keepsTime && (verdict === 'same' || (verdict === 'unknown' && held.length > 0.8 * fewer));
  const adrift = [...stretches, { first: own.length }].flatMap(({ first }, index) => {
    const from = stretches[index - 1]?.end ?? 0;
    return from < first ? [{ start: own[from].start, end: own[first - 1].start }] : [];
  });
  return { verdict, inStep, adrift: fewer < ENOUGH_TO_DOUBT ? [] : adrift };
}
