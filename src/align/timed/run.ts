import { dot } from '../../meaning';
import type { Span } from '../../model/cue';
import { bitOf } from './surroundings';
import type { TrackStats } from './track-stats';
import type { Utterance } from './unit';

/** Cues of one side that may make one cell. They follow each other, but for someone else's words in between. */
export interface CueRun extends Span {
  readonly items: readonly number[];
  readonly units: readonly Utterance[];
  readonly shown: Span;
  /** The last of its cues to appear, and the first to go: the other side must be there for both. */
  readonly latestStart: number;
  readonly earliestEnd: number;
  /** The interruption that it steps over. */
  readonly skipped?: Utterance;
  /** As in `Speech`, for any of its cues. */
  readonly question: number;
  readonly exclaims: boolean;
  readonly clauses: number;
  readonly length: number;
  /** Its items, as `bitOf` gives them. */
  readonly bits: number;
  /** A cue of it is shown with another, or its time is an estimate. */
  readonly looselyTimed: boolean;
  /** Of the sum of its cues' embeddings. */
  readonly magnitudes: { readonly whole: number; readonly withoutFirst: number; readonly withoutLast: number };
}

const isLooselyTimed = (unit: Utterance): boolean =>
  unit.simultaneous || unit.marks.insideCue || !!unit.next?.marks.insideCue;

export const startRun = (unit: Utterance, item: number): CueRun => ({
  start: unit.start,
  end: unit.end,
  items: [item],
  units: [unit],
  shown: unit.shown,
  latestStart: unit.shown.start,
  earliestEnd: unit.shown.end,
  skipped: undefined,
  question: unit.speech.question,
  exclaims: unit.speech.exclaims,
  clauses: 1 + unit.speech.breaks.length,
  length: unit.speech.length,
  bits: bitOf(item),
  looselyTimed: isLooselyTimed(unit),
  magnitudes: { whole: unit.embeddings?.magnitude ?? 0, withoutFirst: 0, withoutLast: 0 },
});

/** By |a + b|² = |a|² + 2 a·b + |b|², which spares adding the vectors up. */
function magnitudesWith({ units, magnitudes }: CueRun, { embeddings }: Utterance): CueRun['magnitudes'] {
  if (!embeddings) return magnitudes;
  const { whole, magnitude } = embeddings;
  const withFirst = dot(units[0].embeddings!.whole, 0, whole, 0);
  let withOthers = 0;
  for (let at = 1; at < units.length; at++) withOthers += dot(units[at].embeddings!.whole, 0, whole, 0);
  return {
    whole: Math.sqrt(Math.max(0, magnitudes.whole ** 2 + 2 * (withFirst + withOthers) + magnitude ** 2)),
    withoutFirst: Math.sqrt(Math.max(0, magnitudes.withoutFirst ** 2 + 2 * withOthers + magnitude ** 2)),
    withoutLast: magnitudes.whole,
  };
}

export const extendRun = (run: CueRun, unit: Utterance, item: number, skipped?: Utterance): CueRun => ({
  start: run.start,
  end: Math.max(run.end, unit.end),
  items: [...run.items, item],
  units: [...run.units, unit],
  shown: { start: run.shown.start, end: Math.max(run.shown.end, unit.shown.end) },
  latestStart: unit.shown.start,
  earliestEnd: Math.min(run.earliestEnd, unit.shown.end),
  skipped: run.skipped ?? skipped,
  question: Math.max(run.question, unit.speech.question),
  exclaims: run.exclaims || unit.speech.exclaims,
  clauses: run.clauses + 1 + unit.speech.breaks.length,
  length: run.length + unit.speech.length,
  bits: run.bits | bitOf(item),
  looselyTimed: run.looselyTimed || isLooselyTimed(unit),
  magnitudes: magnitudesWith(run, unit),
});

/** The units of a chosen group as one run. */
export function joinUnits(units: readonly Utterance[]): CueRun {
  let run = startRun(units[0], 0);
  for (let at = 1; at < units.length; at++) run = extendRun(run, units[at], 0);
  return run;
}

/** The cosine of what two runs mean. */
function similarityOf(a: CueRun, b: CueRun): number {
  let product = 0;
  for (let i = 0; i < a.units.length; i++)
    for (let j = 0; j < b.units.length; j++)
      product += dot(a.units[i].embeddings!.whole, 0, b.units[j].embeddings!.whole, 0);
  return product / (a.magnitudes.whole * b.magnitudes.whole || 1);
}

/** The time that two spans share, over the time that they cover. It is negative where they lie apart. */
export const overlapOf = (a: Span, b: Span): number =>
  (Math.min(a.end, b.end) - Math.max(a.start, b.start)) / (Math.max(a.end, b.end) - Math.min(a.start, b.start));

/** The logarithm of how much more side 1 says than side 0, beyond what is usual. */
export const imbalance = (a: CueRun, b: CueRun, { wordiness, pace }: TrackStats): number =>
  Math.log((b.length + pace[1] / 3) / (a.length + pace[0] / 3)) - wordiness;

/** How alike two runs are: their cosine, less half their imbalance. */
export const likenessOf = (a: CueRun, b: CueRun, stats: TrackStats): number =>
  similarityOf(a, b) - Math.abs(imbalance(a, b, stats)) / 2;
