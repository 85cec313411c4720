import type { Pair } from '../../model/pair';

export interface Entry {
  readonly words: Pair<string>;
  /** How often the two were linked. */
  readonly count: number;
  /** From 0 to 1: how steadily each is translated by the other, discounted when they are rare. */
  readonly score: number;
  /** Some of the pairs that it was seen in, by their number in the corpus. */
  readonly seen: readonly number[];
}

/** Entries seen less often than this are not listed unless asked for. */
export const LEAST_COUNT = 3;

export const entryLine = ({ words, count, score }: Entry): string =>
  `${words.join('\t')}\t${count}\t${score.toFixed(3)}\n`;
