// The evidence for a shift: whether side 1's speech, once moved, starts and stops with side 0's and shares its tokens.
import type { Span } from '../../model/cue';
import type { Tracks } from '../../model/episode';
import { bySide, type Pair } from '../../model/pair';
import { countBelow } from '../statistics';
import type { Tokens } from '../tokens';

/** The cues that appear together, as a broadcast's rows do. */
export interface Screen extends Span {
  readonly tokens: number[];
}

export interface Screens {
  readonly sides: Pair<readonly Screen[]>;
  /** Side 0's. */
  readonly starts: Float64Array;
  readonly rarity: readonly number[];
}

const MOST_TOKENS = 40;

/** Songs are left out where there is speech, because every episode of a series has the same ones. */
export function screensOf(tracks: Tracks, { ofCue, rarity }: Tokens): Screens {
  const spoken = tracks.every((track) => track.filter(({ kind }) => kind === 'dialogue').length > track.length / 4);
  const sides = bySide((side) => {
    const screens: Screen[] = [];
    for (const [cue, { time, kind, borrowed }] of tracks[side].entries()) {
      if (!time || borrowed || (spoken && kind !== 'dialogue')) continue;
      if (screens.at(-1)?.start !== time.start) screens.push({ start: time.start, end: time.end, tokens: [] });
      const { tokens } = screens.at(-1)!;
      for (const token of ofCue[side][cue])
        if (tokens.length < MOST_TOKENS && !tokens.includes(token)) tokens.push(token);
    }
    return screens;
  });
  return { sides, starts: Float64Array.from(sides[0], ({ start }) => start), rarity };
}

/** How much likelier two edges this far apart are to be one edge than a coincidence: copied, timed by ear, or unrelated. */
function edgeOdds(distance: number): number {
  const square = distance * distance;
  return 0.3 + 4 / (1 + square / 90 ** 2) + 2 / (1 + square / 450 ** 2);
}

const SILENCE = -0.7;
const UNMATCHED_TOKEN = -0.3;
const SLACK = 300;

/** What `support` would give a screen that has no words. */
export const rhythm = (screens: Screens, start: number, end: number): number =>
  support(screens, { start, end, tokens: [] }, start, end);

/** The log odds that a screen of side 1 belongs from `start` to `end` on side 0's clock. */
export function support({ sides, starts, rarity }: Screens, { tokens }: Screen, start: number, end: number): number {
  const last = countBelow(starts, end + SLACK) - 1;
  let first = last + 1;
  let endDistance = Infinity;
  for (; first > 0 && last - first < 5 && sides[0][first - 1].end > start - SLACK; first--) {
    endDistance = Math.min(endDistance, Math.abs(sides[0][first - 1].end - end));
  }
  if (first > last) return SILENCE;

  let startDistance = Infinity;
  for (let at = Math.max(0, first - 1); at <= last + 1 && at < starts.length; at++)
    startDistance = Math.min(startDistance, Math.abs(starts[at] - start));
  let words = 0;
  for (const token of tokens) {
    let at = first;
    while (at <= last && !sides[0][at].tokens.includes(token)) at++;
    words += at <= last ? Math.max(0, rarity[token] - 1.5) / 2 : UNMATCHED_TOKEN;
  }
  const timing = Math.log(edgeOdds(startDistance) * Math.sqrt(edgeOdds(endDistance)));
  return timing - 0.3 + Math.max(-1, Math.min(4, words));
}
