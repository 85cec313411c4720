// What people have said about an episode's clock: pins, which it is fitted through, and shifts, which lie over it.
import { onSharedClock, segmentAt, withShift, type ClockMap } from './clock';
import type { Episode } from './episode';
import { SIDES, type Pair } from './pair';
import { cuePiecesOf, type Row } from './row';
import { rowSpan } from './text';

/** Milliseconds by which a shift may miss a pin and still agree with it. */
const PIN_TOLERANCE = 2000;

/** A pin counts only while its two cues stand in one row that nobody has called wrong. */
export const holdsPin = (row: Row, pin: Pair<number>): boolean =>
  row.state.is !== 'wrong' &&
  SIDES.every((side) => row.cells.some((cell) => cell.some((piece) => piece.cue === pin[side] && piece.side === side)));

export const pinsInForce = ({ pins = [], rows }: Pick<Episode, 'pins' | 'rows'>): Pair<number>[] =>
  pins.filter((pin) => rows.some((row) => holdsPin(row, pin)));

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

/** A time on side 1's own clock as the editor's grid shows it: that of the row which holds the side's next cue. */
export function gridTime(episode: Episode, time: number): number {
  const next = episode.tracks[1].findIndex((cue) => cue.time && cue.time.start >= time && !cue.borrowed);
  const row = episode.rows.find((each) => cuePiecesOf(each).some(({ side, cue }) => side === 1 && cue === next));
  return ((row && rowSpan(episode, row)) ?? onSharedClock(episode.clock, { start: time, end: time })).start;
}
