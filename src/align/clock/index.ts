import { shareHan } from '../../languages/pairs';
import type { ClockMap } from '../../model/clock';
import type { Pair } from '../../model/pair';
import type { Texts } from '../aligner';
import { indexTokens, type Tokens } from '../tokens';
import { fitClock } from './fit';
import { groupIntoScreens } from './screens';
import { measureClockFit, type ClockFit } from './verdict';

export interface FittedClock {
  readonly tokens: Tokens;
  readonly clock: ClockMap;
  readonly fit: ClockFit;
}

export interface ClockOptions {
  /** Cues that belong together, as indexes into the two tracks. The clock is found anew, through them. */
  readonly pins?: readonly Pair<number>[];
  /** A clock to take as it is. */
  readonly clock?: ClockMap;
}

/** The clock between two tracks, and how well it holds. */
export function measureTiming(texts: Texts, { pins = [], clock: given }: ClockOptions = {}): FittedClock {
  const tokens = indexTokens(texts);
  const screens = groupIntoScreens(texts.tracks, tokens);
  const pinnedTimes = pins.flatMap((pin): Pair<number>[] => {
    const [a, b] = pin.map((cue, side) => texts.tracks[side][cue]);
    return a?.time && b?.time && !a.borrowed && !b.borrowed ? [[a.time.start, b.time.start]] : [];
  });
  const clock = given ?? fitClock(screens, pinnedTimes);
  const fit = measureClockFit(screens, clock, shareHan(texts.languages));
  // Between different episodes the search finds only coincidences.
  return { tokens, clock: !given && !pins.length && fit.verdict === 'different' ? [] : clock, fit };
}
