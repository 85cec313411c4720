// What the other side shows around a cue: which of its tokens turn up there, and how much of its time is taken.
import { clamp, countBelow } from '../statistics';
import type { Unit } from './unit';

const NEARBY = 1500;
/** A token this rare or rarer has full weight. */
const RARE = 5;

export interface Surroundings {
  /** For each token found nearby, the items that have it, as `bitOf` gives them. */
  readonly places: readonly number[];
  readonly weights: readonly number[];
  /** The weight of the tokens found nowhere nearby. */
  readonly missing: number;
  /** The share of the cue's time in which the other side speaks. */
  readonly covered: number;
}

/** Neighbours get different bits, and only neighbours are ever compared. */
export const bitOf = (item: number): number => 1 << (item % 30);

/** Returns the function that surveys one cue, given the other side's units and their `lane` in time order. */
export function surroundingsFinder(opposite: readonly Unit[], lane: readonly number[], rarity: readonly number[]) {
  const others = lane.filter((item) => !opposite[item].cut);
  const starts = Float64Array.from(others, (item) => opposite[item].start);
  return ({ start, end, shown, tokens }: Unit): Surroundings => {
    const middle = countBelow(starts, start);
    const near = others
      .slice(Math.max(0, middle - 6), middle + 10)
      .filter((at) => opposite[at].shown.start < shown.end + NEARBY && opposite[at].shown.end > shown.start - NEARBY);
    let covered = 0;
    for (const at of near)
      covered += Math.max(0, Math.min(end, opposite[at].end) - Math.max(start, opposite[at].start));
    const places: number[] = [];
    const weights: number[] = [];
    let missing = 0;
    for (const token of tokens) {
      let place = 0;
      for (const at of near) if (opposite[at].tokens.includes(token)) place |= bitOf(at);
      const weight = clamp(rarity[token], 1, RARE) / RARE;
      if (place) weights[places.push(place) - 1] = weight;
      else missing += weight;
    }
    return { places, weights, missing, covered: Math.min(1, covered / (end - start)) };
  };
}
