// How a corpus's scores are spread, in enough detail to say what any threshold keeps.
import { sum } from '../base/collections';
import { DEFAULTS, type Settings } from './settings';

/** Leaves out the threshold, and whatever else changes neither the pairs nor what a build keeps of them. */
export function forScoring({
  unit,
  doubtful,
  songs,
  normalise,
  punctuate,
  rules,
  checks,
  tags,
  documents,
}: Settings): Settings {
  return { ...DEFAULTS, unit, doubtful, songs, normalise, punctuate, rules, checks, tags, documents, minScore: 0 };
}

/** A threshold is a whole number of steps. */
export const STEPS = 100;
/** The bars of the histogram. */
export const LEVELS = 20;
export const STEPS_IN_LEVEL = STEPS / LEVELS;

/** The highest threshold that keeps a pair of this score. In binary, 0.57 × 100 is just under 57. */
export const stepOf = (score: number): number => Math.floor(score * STEPS + 1e-9);

export const levelOf = (step: number): number => Math.min(LEVELS - 1, Math.floor(step / STEPS_IN_LEVEL));

export interface Tally {
  pairs: number;
  /** How many of them are expected to be good. */
  good: number;
}

/** By step. A checked pair is kept at any threshold. */
export type Spread = Readonly<Record<'checked' | 'unchecked', readonly Tally[]>>;

const noTallies = (): Tally[] => Array.from({ length: STEPS + 1 }, () => ({ pairs: 0, good: 0 }));

export const emptySpread = (): Spread => ({ checked: noTallies(), unchecked: noTallies() });

const total = (tallies: readonly Tally[]): Tally => ({
  pairs: sum(tallies.map(({ pairs }) => pairs)),
  good: sum(tallies.map(({ good }) => good)),
});

export const keptAt = ({ checked, unchecked }: Spread, step: number): Tally =>
  total([...checked, ...unchecked.slice(step)]);

export const removedAt = ({ unchecked }: Spread, step: number): Tally => total(unchecked.slice(0, step));

export const countIn = ({ checked, unchecked }: Spread, level: number): number =>
  total([checked, unchecked].flatMap((tallies) => tallies.filter((_, step) => levelOf(step) === level))).pairs;

/** The level nearest to a step that has any pairs. */
export function nearestLevel(spread: Spread, step: number): number {
  const own = levelOf(step);
  const filled = Array.from({ length: LEVELS }, (_, level) => level).filter((level) => countIn(spread, level) > 0);
  return filled.sort((a, b) => Math.abs(a - own) - Math.abs(b - own)).at(0) ?? own;
}
