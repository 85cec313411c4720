// Where speakers overlap, Netflix cuts the time into slices, and writes again in each whatever is on the screen.
import { groupsOf } from '../../base/collections';
import { byStart, duration, isPlaced, type Draft } from '../draft';
import { MOST_ROWS } from './rows';
import { extend, TOUCHING } from './streams';

/** Milliseconds. No caption is shown for less, so a shorter event is a part of one. */
const SHORTEST_CAPTION = 500;

/** The drafts that have one time. */
type Screen = readonly Draft[];

function screensOf(drafts: Draft[]): Screen[] {
  const screens: Draft[][] = [];
  for (const draft of drafts.sort(byStart)) {
    const last = screens.at(-1)?.[0].time;
    if (last?.start !== draft.time.start || last.end !== draft.time.end) screens.push([]);
    screens.at(-1)!.push(draft);
  }
  return screens.filter(({ length }) => length <= MOST_ROWS);
}

const touch = ([before]: Screen, [after]: Screen): boolean => Math.abs(after.time.start - before.time.end) <= TOUCHING;

const showsAll = (screen: Screen, other: Screen): boolean =>
  other.every(({ text }) => screen.some((draft) => draft.text === text));

const addsTo = (screen: Screen, other: Screen): boolean => showsAll(screen, other) && !showsAll(other, screen);

/** The share of screens that touch the next, below which a file's way is to leave a gap between captions. */
const SELDOM = 0.1;

/** Whether somewhere a caption joins another and then one of them is left. Where captions seldom touch, either step is enough. */
function isSliced(screens: readonly Screen[]): boolean {
  const isSpaced =
    screens.filter((screen, at) => at > 0 && touch(screens[at - 1], screen)).length < SELDOM * screens.length;
  return screens.some((screen, at) => {
    if (screen.length < 2) return false;
    const [before, after] = [screens[at - 1], screens[at + 1]];
    const isJoined = before && touch(before, screen) && addsTo(screen, before);
    const isLeft = after && touch(screen, after) && addsTo(screen, after);
    return isSpaced ? isJoined || isLeft : isJoined && isLeft;
  });
}

/** A whole screen that comes again is said again, unless one of the two is too brief to be read. */
const isCut = (before: Screen, after: Screen): boolean =>
  touch(before, after) &&
  (!showsAll(before, after) ||
    !showsAll(after, before) ||
    Math.min(duration(before[0]), duration(after[0])) < SHORTEST_CAPTION);

/** Stretches each caption's first event over all its slices, and returns the others. */
export function laterSlices(drafts: readonly Draft[]): Draft[] {
  const unplaced = drafts.filter((draft) => !isPlaced(draft));
  return groupsOf(unplaced, ({ style }) => style).flatMap((own) => {
    const screens = screensOf(own);
    if (!isSliced(screens)) return [];
    const firsts = new Map<Draft, Draft>();
    for (const [at, screen] of screens.entries()) {
      if (!at || !isCut(screens[at - 1], screen)) continue;
      for (const draft of screen) {
        const earlier = screens[at - 1].find(({ text }) => text === draft.text);
        if (earlier) firsts.set(draft, firsts.get(earlier) ?? earlier);
      }
    }
    for (const [later, first] of firsts) extend(first, later);
    return [...firsts.keys()];
  });
}
