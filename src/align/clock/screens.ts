// The evidence for a shift: whether side 1's speech, once moved, starts and stops with side 0's and shares its tokens.
import { countBelow } from '../../base/search';
import { clamp } from '../../base/statistics';
import type { Span } from '../../model/cue';
import type { Tracks } from '../../model/episode';
import { bySide, type Pair } from '../../model/pair';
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

/** Bounds the cost of a screen that is a wall of text. */
const MOST_TOKENS = 40;
/** With less dialogue than this, a file is a concert or an opening, and its songs are all there is to go by. */
const LEAST_DIALOGUE = 0.25;

/** Songs are left out where there is speech, because every episode of a series has the same ones. */
export function groupIntoScreens(tracks: Tracks, { ofCue, rarity }: Tokens): Screens {
  const spoken = tracks.every(
    (track) => track.filter(({ kind }) => kind === 'dialogue').length > LEAST_DIALOGUE * track.length,
  );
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

/**
 * Two tracks' edges for one line are copied (within about two frames), timed by ear (within half a second) or unrelated.
 * `odds` is how much likelier than chance each makes a distance of zero, and at `width` milliseconds it is half that.
 */
const EDGES = { copied: { odds: 4, width: 90 }, byEar: { odds: 2, width: 450 }, unrelated: 0.3 };

/** How much likelier two edges this far apart are to be one edge than a coincidence. */
function edgeOdds(distance: number): number {
  const { copied, byEar, unrelated } = EDGES;
  const square = distance * distance;
  return unrelated + copied.odds / (1 + square / copied.width ** 2) + byEar.odds / (1 + square / byEar.width ** 2);
}

/** The log odds of speech that faces silence. Mild, since translators do leave lines out. */
const SILENCE = -0.7;
/** Taken from every screen that faces speech: in dense dialogue some edge is always near. */
const CHANCE_EDGE = 0.3;
const UNMATCHED_TOKEN = -0.3;
/** A token no rarer than this is in every fifth cue, and to find it opposite shows nothing. */
const COMMON_RARITY = 1.5;
/** A line's tokens come in words and are not independent, so each counts half, and together only so much. */
const TOKEN_WEIGHT = 0.5;
const WORD_ODDS = { least: -1, most: 4 };
/** Screens this near, in milliseconds, count as shown together. */
const SLACK = 300;
/** How many screens before the last one opposite are looked at, which bounds the cost of a long cue. */
const LOOK_BACK = 5;

/** What `support` would give a screen that has no words. */
export const rhythm = (screens: Screens, start: number, end: number): number =>
  support(screens, { start, end, tokens: [] }, start, end);

/** The log odds that a screen of side 1 belongs from `start` to `end` on side 0's clock. */
export function support({ sides, starts, rarity }: Screens, { tokens }: Screen, start: number, end: number): number {
  const last = countBelow(starts, end + SLACK) - 1;
  let first = last + 1;
  let endDistance = Infinity;
  for (; first > 0 && last - first < LOOK_BACK && sides[0][first - 1].end > start - SLACK; first--) {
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
    words += at <= last ? Math.max(0, rarity[token] - COMMON_RARITY) * TOKEN_WEIGHT : UNMATCHED_TOKEN;
  }
  const timing = Math.log(edgeOdds(startDistance) * Math.sqrt(edgeOdds(endDistance)));
  return timing - CHANCE_EDGE + clamp(words, WORD_ODDS.least, WORD_ODDS.most);
}
