import type { DictionaryEntry } from '../align/words/entries';

/** Entries seen less often than this are not listed unless asked for. */
export const LEAST_COUNT = 3;

export const entryLine = ({ words, count, score }: DictionaryEntry): string =>
  `${words.join('\t')}\t${count}\t${score.toFixed(3)}\n`;
