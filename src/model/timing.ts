// What people have said about an episode's clock: pins, which it is fitted through, and shifts, which lie over it.
import { onSharedClock, segmentAt, withShift, type ClockMap } from './clock';
import { cueKey } from './coverage';
import type { Episode } from './episode';
import type { Pair } from './pair';
import { cuePiecesOf } from './row';

/** Milliseconds by which a shift may miss a pin and still agree with it. */
const PIN_TOLERANCE = 2000;

/** A pin counts only while its two cues stand in one row that nobody has called wrong. */
export function pinsInForce({ pins = [], rows }: Pick<Episode, 'pins' | 'rows'>): Pair<number>[] {
  if (!pins.length) return [];
  const pinned = new Set(pins.map(([cue]) => cue));
  const together = rows
    .filter((row) => row.state.is !== 'wrong' && cuePiecesOf(row).some(({ side, cue }) => !side && pinned.has(cue)))
    .map((row) => new Set(cuePiecesOf(row).map(cueKey)));
  return pins.filter(([left, right]) =>
    together.some((cues) => cues.has(cueKey({ side: 0, cue: left })) && cues.has(cueKey({ side: 1, cue: right }))),
  );
}

/** A fitted clock with the typed shifts laid over it. Where a pin contradicts a shift, its own stretch keeps the fit. */
export function withShifts(fitted: ClockMap, episode: Pick<Episode, 'tracks' | 'rows' | 'pins' | 'shifts'>): ClockMap {
  const { tracks, shifts = [] } = episode;
  if (!shifts.length) return fitted;
  let clock = shifts.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)).reduce(withShift, fitted);
  for (const pin of pinsInForce(episode)) {
    const [left, right] = [tracks[0][pin[0]].time, tracks[1][pin[1]].time];
    if (!left || !right) continue;
    const missBy = (map: ClockMap): number => Math.abs(onSharedClock(map, right).start - left.start);
    if (missBy(clock) <= missBy(fitted) + PIN_TOLERANCE) continue;
    const fit = segmentAt(fitted, right.start);
    const typed = segmentAt(clock, right.start);
    const ends = [...fitted, ...clock].map(({ from }) => from).filter((from) => from > right.start);
    // A fit that began before the shift would take its whole stretch, so it then starts at the pin.
    const from = fit.from > typed.from ? Math.min(fit.from, right.start) : right.start;
    clock = withShift(clock, { ...fit, from, to: ends.length ? Math.min(...ends) : undefined });
  }
  return clock;
}
