// Seeded subtitle files with an episode's rhythm, for tests and benchmarks of importing.
import { seeded } from '../../src/base/random';
import { bySide, type Pair } from '../../src/model/pair';
import { syntheticPairs } from './pairs';

export interface Line {
  readonly start: number;
  readonly duration: number;
  readonly text: string;
}

const JAPANESE_DELAY = 4000;

export function madeUpLines(seed: number, count = 350): Pair<Line[]> {
  const random = seeded(seed);
  let next = 0;
  const lines = [...syntheticPairs(count, seed)].map((texts) => {
    const [start, duration] = [next + Math.round(8000 * random() ** 4), 800 + 150 * texts[0].length];
    next = start + duration + 100;
    return { start, duration, texts };
  });
  return bySide((side) =>
    lines.map(({ start, duration, texts }) => ({ start: start + side * JAPANESE_DELAY, duration, text: texts[side] })),
  );
}

const clock = (time: number): string => new Date(time).toISOString().slice(11, 23).replace('.', ',');

export const srtOf = (lines: readonly Line[]): string =>
  lines
    .map(({ start, duration, text }, at) => `${at + 1}\n${clock(start)} --> ${clock(start + duration)}\n${text}\n`)
    .join('\n');
