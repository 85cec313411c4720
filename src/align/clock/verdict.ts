// How well a given clock holds: where it does, and whether that is enough to call the tracks one episode.
import { onSharedClock, type ClockMap } from '../../model/clock';
import type { Span } from '../../model/cue';
import type { Verdict } from '../aligner';
import { sum } from '../statistics';
import { support, type Screens } from './screens';
import { bestCourse } from './stretches';

/** With fewer screens on either side, finding no match proves nothing. */
const ENOUGH_TO_JUDGE = 25;
/** What a jump must earn. It is dearer here than in the search, which has picked the luckiest of many shifts. */
const JUMP_PRICE = 15;

export interface Hold {
  readonly verdict: Verdict;
  /** The times, on side 1's own clock, where nothing shows that the clock is right. */
  readonly adrift: readonly Span[];
  readonly merit: number;
  readonly share: number;
}

export function holdOf(screens: Screens, clock: ClockMap): Hold {
  const own = screens.sides[1];
  const { stretches, score } = bestCourse(own.length, [0], (at) => {
    const { start, end } = onSharedClock(clock, own[at]);
    return support(screens, own[at], start, end);
  });
  const fewer = Math.min(screens.sides[0].length, own.length);
  const merit = score - JUMP_PRICE * clock.length;
  const share = sum(stretches.map(({ first, end }) => end - first)) / fewer;
  const same = merit > 10 + 0.1 * fewer;
  const verdict = same ? 'same' : fewer >= ENOUGH_TO_JUDGE && merit < 5 + 0.05 * fewer ? 'different' : 'unknown';
  const adrift = [...stretches, { first: own.length }].flatMap(({ first }, index) => {
    const from = stretches[index - 1]?.end ?? 0;
    return from < first ? [{ start: own[from].start, end: own[first - 1].start }] : [];
  });
  return { verdict, adrift, merit, share };
}
