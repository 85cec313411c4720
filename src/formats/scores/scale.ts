// Scores on any scale, to scores from 0 to 1. Higher is better.

export type Scale = readonly [low: number, high: number];

/** Probabilities and cosines, and marks out of 5, 10 and 100. */
const USUAL_TOPS = [1, 5, 10, 100];
/** The share at each end that does not decide the scale: a rounding error, or a stand-in such as 999 for a failure. */
const STRAYS = 0.02;
/** A cosine or a model's estimate may pass the top by this share of it. */
const OVERSHOOT = 0.05;

export const isUnit = ([low, high]: Scale): boolean => low === 0 && high === 1;

/** The smallest usual scale that holds the scores, or else their own range. Sorts them. */
export function scaleOf(scores: Float64Array): Scale {
  const strays = Math.floor(scores.sort().length * STRAYS);
  const [low, high] = [scores[strays], scores[scores.length - 1 - strays]];
  const top = USUAL_TOPS.find((usual) => high <= usual * (1 + OVERSHOOT));
  // A cosine goes down to -1, but a pair is already unrelated at 0.
  if (top && (low >= 0 || (low >= -1 && high > 0 && (top === 1 || top > 5)))) return [0, top];
  return low < high ? [low, high] : [low - 1, high];
}

export function toUnit(score: number, [low, high]: Scale): number {
  const share = Math.min(1, Math.max(0, (score - low) / (high - low)));
  return Math.round(share * 1e6) / 1e6;
}
