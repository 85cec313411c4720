// Where exactly one shift gives way to the next. The search only knows roughly, since it is blind to the speech that a
// jump back would bury: a single screen on the wrong side of a long break costs minutes of pairs.
import { countBelow } from '../../base/search';
import type { Pair } from '../../model/pair';
import { support, type Screens } from './screens';
import type { Stretch } from './stretches';

/** The screens at the edge of a stretch that may be there by luck. */
const UNSURE = 10;

/** The time on side 1's clock from which the later stretch's shift holds. `pinned` screens stay in their stretch. */
export function changeover(
  screens: Screens,
  [earlier, later]: Pair<Stretch>,
  rate: number,
  pinned: readonly number[],
): number {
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
  const first = Math.max(earlier.first, earlier.end - UNSURE - 1, ...pinned.filter((at) => at < earlier.end)) + 1;
  const last = Math.min(later.end - 1, later.first + UNSURE - 1, ...pinned.filter((at) => at >= later.first));
  let best = later.first - earlier.first;
  for (let at = first - earlier.first; at <= last - earlier.first; at++) if (worth(at) > worth(best)) best = at;
  return own[best].start;
}
