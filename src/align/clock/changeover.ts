// Where exactly one shift gives way to the next. The search only knows roughly, since it is blind to the speech that a
// jump back would bury: a single screen on the wrong side of a long break costs minutes of pairs.
import { countBelow } from '../statistics';
import { support, type Screens } from './screens';
import type { Stretch } from './stretches';

/** The screens at the edge of a stretch that may be there by luck. */
const UNSURE = 10;

/** The time on side 1's clock from which the later stretch's shift holds. */
export function changeover(screens: Screens, earlier: Stretch, later: Stretch, rate: number): number {
  const own = screens.sides[1].slice(earlier.first, later.end);
  /** For each count, the support of so many screens from the first. */
  function totalsAt(shift: number): number[] {
    let total = 0;
    return [0, ...own.map((at) => (total += support(screens, at, at.start * rate + shift, at.end * rate + shift)))];
  }
  const [before, after] = [totalsAt(earlier.shift), totalsAt(later.shift)];
  const landings = own.map(({ start }) => start * rate + earlier.shift);
  const lastBuried = countBelow(landings, own.at(-1)!.end * rate + later.shift);
  function worth(at: number): number {
    const firstBuried = countBelow(landings, own[at].start * rate + later.shift);
    const buried = before[Math.min(at, lastBuried)] - before[Math.min(at, firstBuried)];
    const pause = Math.max(0, own[at].start - own[at - 1].end);
    return before[at] - buried - after[at] + 2 * Math.log1p(pause / 1000);
  }
  let best = later.first - earlier.first;
  const end = Math.min(own.length, best + UNSURE);
  for (let at = Math.max(1, earlier.end - earlier.first - UNSURE); at < end; at++)
    if (worth(at) > worth(best)) best = at;
  return own[best].start;
}
