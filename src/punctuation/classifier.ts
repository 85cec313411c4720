// A multinomial regression from a gap's evidence to the probability of each sign.
import { SIGNS } from './clauses';
import { LEVELS, type GapEvidence, type Punctuated } from './evidence';

export const BUCKETS = 2 ** 11;

/** A row of a weight for each sign: one for each level of the evidence, and then one for each bucket of its hashes. */
export interface Classifier {
  readonly scale: number;
  readonly values: Int8Array | Float32Array;
}

export const ROWS = LEVELS + BUCKETS;

/** Inner gaps and ends have a classifier each. */
export type ClassifierName = `${Punctuated}${'Inner' | 'End'}`;

export const classifierName = (language: Punctuated, isEnd: boolean): ClassifierName =>
  language === 'zh' ? (isEnd ? 'zhEnd' : 'zhInner') : isEnd ? 'jaEnd' : 'jaInner';

export const rowOfHash = (hash: number): number => LEVELS + (hash & (BUCKETS - 1));

/** In the order of `SIGNS`. */
export function classify({ scale, values }: Classifier, { levels, hashes, count }: GapEvidence): number[] {
  const width = SIGNS.length;
  const odds = [];
  let total = 0;
  for (let sign = 0; sign < width; sign++) {
    let sum = 0;
    for (let row = 0; row < LEVELS; row++) sum += levels[row] * values[row * width + sign];
    for (let at = 0; at < count; at++) sum += values[rowOfHash(hashes[at]) * width + sign];
    total += odds[sign] = Math.exp(sum * scale);
  }
  for (let sign = 0; sign < width; sign++) odds[sign] /= total;
  return odds;
}
