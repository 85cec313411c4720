// What the other side shows around a cue: which of its tokens turn up there, what it means, and how much time it takes.
import { countBelow } from '../../base/search';
import { clamp } from '../../base/statistics';
import { dot, magnitude, type Embedding } from '../../meaning';
import type { Utterance } from './unit';

/** The cues looked at: so many places before and after, if shown within so many milliseconds. */
const NEARBY = { before: 6, after: 10, within: 1500 };
/** A token this rare or rarer has full weight. */
const RARE = 5;

export interface Surroundings {
  /** The other side's items that are shown nearby. */
  readonly near: readonly number[];
  /** The magnitude of each one's embedding. This and the next three are empty without a model of meaning. */
  readonly magnitudes: readonly number[];
  /** How far each one's embedding goes in the direction of the cue's, and of its first and last clause's. */
  readonly whole: readonly number[];
  readonly firstClause: readonly number[];
  readonly lastClause: readonly number[];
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
export function surroundingsFinder(opposite: readonly Utterance[], lane: readonly number[], rarity: readonly number[]) {
  const others = lane.filter((item) => !opposite[item].cut);
  const starts = Float64Array.from(others.map((item) => opposite[item].start));
  function projections(near: readonly number[], embedding: Embedding | undefined): number[] {
    if (!embedding) return [];
    const length = magnitude(embedding) || 1;
    return near.map((item) => dot(embedding, 0, opposite[item].embeddings!.whole, 0) / length);
  }
  return ({ start, end, shown, tokens, embeddings }: Utterance): Surroundings => {
    const middle = countBelow(starts, start);
    const near: number[] = [];
    let covered = 0;
    for (let at = Math.max(0, middle - NEARBY.before); at < middle + NEARBY.after && at < others.length; at++) {
      const other = opposite[others[at]];
      if (other.shown.start >= shown.end + NEARBY.within || other.shown.end <= shown.start - NEARBY.within) continue;
      near.push(others[at]);
      covered += Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
    }
    const places: number[] = [];
    const weights: number[] = [];
    let missing = 0;
    for (const token of tokens) {
      let place = 0;
      for (const item of near) if (opposite[item].tokens.includes(token)) place |= bitOf(item);
      const weight = clamp(rarity[token], 1, RARE) / RARE;
      if (place) {
        places.push(place);
        weights.push(weight);
      } else missing += weight;
    }
    const whole = projections(near, embeddings?.whole);
    const { firstClause, lastClause } = embeddings ?? {};
    return {
      near,
      magnitudes: embeddings ? near.map((item) => opposite[item].embeddings!.magnitude || 1) : [],
      whole,
      firstClause: firstClause ? projections(near, firstClause) : whole,
      lastClause: lastClause ? projections(near, lastClause) : whole,
      places,
      weights,
      missing,
      covered: Math.min(1, covered / (end - start)),
    };
  };
}
