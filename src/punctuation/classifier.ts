// A multinomial regression from a gap's evidence to the probability of each sign.
import { SIGNS } from './clauses';
import { LEVELS, type GapEvidence, type Punctuated } from './evidence';

const BUCKETS = 2 ** 12;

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

const sums = new Float64Array(SIGNS.length);

function addRow(values: Classifier['values'], row: number, level: number): void {
  for (let sign = 0; sign < sums.length; sign++) sums[sign] += level * values[row * sums.length + sign];
}

/** In the order of `SIGNS`. */
export function classify({ scale, values }: Classifier, { levels, hashes, count }: GapEvidence): number[] {
  sums.fill(0);
  for (let row = 0; row < LEVELS; row++) if (levels[row]) addRow(values, row, levels[row]);
  for (let at = 0; at < count; at++) addRow(values, rowOfHash(hashes[at]), 1);
  let total = 0;
  for (let sign = 0; sign < sums.length; sign++) total += sums[sign] = Math.exp(sums[sign] * scale);
  return SIGNS.map((_, sign) => sums[sign] / total);
}
