// How this episode's two tracks usually differ. Evidence is measured against that, so that it means the same anywhere.
import { median, shareOf } from '../../base/collections';
import { lengthRatio, shareHan } from '../../languages/pairs';
import { meaningFor } from '../../meaning';
import { bySide, type Pair } from '../../model/pair';
import { nearest } from '../statistics';
import { sameScreen, shareToken, type Utterance } from './unit';

export interface TrackStats {
  /** By how much side 1 starts and ends later. */
  readonly lag: { readonly start: number; readonly end: number };
  /** How far starts and ends stray from that. */
  readonly jitter: { readonly start: number; readonly end: number };
  /** The logarithm of side 1's length over side 0's. */
  readonly wordiness: number;
  /** Letters a second. */
  readonly pace: Pair<number>;
  /** The share of cues shown together that have a token in common. */
  readonly sharing: number;
  /** The share of each side's cues that end with a full stop. */
  readonly stops: Pair<number>;
  /** The share that begin with a sign of a new speaker. */
  readonly speakers: Pair<number>;
  /** The share that are a further row of one screen. */
  readonly rows: Pair<number>;
  /** The share that are shown while the other side is silent. */
  readonly alone: Pair<number>;
  /** There is a model of meaning for the two languages. */
  readonly knowsMeaning: boolean;
}

/** An expectation counts as this many observations, so that it rules only in a small file. */
const PRIOR = 8;
const LEAST_JITTER = 30;

const shrunk = (observed: number, count: number, expected: number): number =>
  (observed * count + expected * PRIOR) / (count + PRIOR);

const shrunkShare = <T>(items: readonly T[], test: (item: T) => unknown, expected: number): number =>
  shrunk(shareOf(items, test), items.length, expected);

export function measureTracks(all: Pair<readonly Utterance[]>, languages: Pair<string>): TrackStats {
  // A borrowed lyric has its translation's very times, and says nothing of how the two files differ.
  const units = bySide((side) =>
    all[side].filter(({ cut, cue }) => !cut && !cue.borrowed).sort((a, b) => a.start - b.start),
  );
  const middleOf = ({ start, end }: Utterance) => (start + end) / 2;
  const byMiddle = bySide((side) => units[side].toSorted((a, b) => middleOf(a) - middleOf(b)));
  const middles = bySide((side) => byMiddle[side].map(middleOf));
  const opposite = (unit: Utterance, side: number): Utterance | undefined => {
    const other = byMiddle[1 - side][nearest(middles[1 - side], middleOf(unit))];
    return other && other.shown.start < unit.shown.end && unit.shown.start < other.shown.end ? other : undefined;
  };
  const facing = units[0].flatMap((unit) => {
    const other = opposite(unit, 0);
    return other && opposite(other, 1) === unit ? [[unit, other]] : [];
  });
  function stray(edge: 'start' | 'end'): Pair<number> {
    const differences = facing.map(([a, b]) => b[edge] - a[edge]);
    const lag = shrunk(median(differences) ?? 0, facing.length, 0);
    const distances = differences.map((difference) => Math.abs(difference - lag));
    return [lag, LEAST_JITTER + (median(distances) ?? 0)];
  }
  const [starts, ends] = [stray('start'), stray('end')];
  const ratios = facing.map(([a, b]) => Math.log((b.speech.length + 1) / (a.speech.length + 1)));
  const paceOf = ({ speech, start, end }: Utterance) => (1000 * (speech.length + 1)) / (end - start);
  return {
    lag: { start: starts[0], end: ends[0] },
    jitter: { start: starts[1], end: ends[1] },
    wordiness: shrunk(median(ratios) ?? 0, facing.length, Math.log(lengthRatio(languages))),
    pace: bySide((side) => median(units[side].map(paceOf)) || 1),
    sharing: shrunkShare(facing, ([a, b]) => shareToken(a, b), shareHan(languages) ? 0.6 : 0.1),
    stops: bySide((side) => shrunkShare(units[side], (unit) => unit.speech.stop, 0.2)),
    speakers: bySide((side) => shrunkShare(units[side], (unit) => unit.cue.newSpeaker, 0)),
    rows: bySide((side) => shrunkShare(units[side], (unit) => sameScreen(unit, unit.previous), 0)),
    alone: bySide((side) => shrunkShare(units[side], (unit) => !opposite(unit, side), 0.05)),
    knowsMeaning: meaningFor(languages) !== undefined,
  };
}
