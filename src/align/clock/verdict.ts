// How well a given clock holds: where it does, and whether that is enough to call the tracks one episode.
import { sum } from '../../base/collections';
import { onSharedClock, type ClockMap } from '../../model/clock';
import type { Span } from '../../model/cue';
import type { Verdict } from '../aligner';
import { rhythm, support, type Screens } from './screens';
import { bestStretches, gainOf, type Stretch } from './stretches';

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
/**
 * The log odds that the clock must earn in all, as a base and so much for each screen: luck earns more in a longer file.
 * Under `plausible` the tracks are different episodes, over `convincing` they are one, and in between it is unknown.
 */
const MERIT = { plausible: { base: 5, perScreen: 0.05 }, convincing: { base: 10, perScreen: 0.1 } };
/** An opening and an advertisement break are usual, so two jumps say nothing against the times. */
const USUAL_JUMPS = 2;
/** A clock that holds for this share of the screens is believed, though the file is too short for a verdict. */
const NEARLY_ALL = 0.8;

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
  const stretches = bestStretches(own.length, [{ shift: 0, first: 0, end: Infinity }], (at) =>
    support(screens, own[at], moved[at].start, moved[at].end),
  );
  const fewer = Math.min(screens.sides[0].length, own.length);
  const merit = gainOf(stretches) - JUMP_PRICE * clock.length;
  const held = stretches.flatMap(({ first, end }) => moved.slice(first, end));
  const share = held.length / fewer;
  const canJudge = fewer >= ENOUGH_TO_JUDGE[sharesWords ? 'byWords' : 'byRhythm'];
  const needed = ({ base, perScreen }: typeof MERIT.plausible) => base + perScreen * fewer;
  let verdict: Verdict = 'unknown';
  if (merit < needed(MERIT.plausible) || share < LEAST_SHARE) verdict = canJudge ? 'different' : 'unknown';
  else if (merit > needed(MERIT.convincing)) verdict = 'same';
  const beat = sum(held.map(({ start, end }) => rhythm(screens, start, end)));
  const keepsTime = beat - JUMP_PRICE * Math.max(0, clock.length - USUAL_JUMPS) > OFFBEAT * fewer;
  const isBorneOut = verdict === 'same' || share > NEARLY_ALL || beat > JUMP_PRICE * (clock.length + 1);
  const gaps = gapsIn(own, keepsTime ? stretches : []);
  return { verdict, share, inStep: keepsTime && isBorneOut, adrift: fewer < ENOUGH_TO_DOUBT ? [] : gaps };
}
