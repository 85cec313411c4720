/** A stretch of an event's text in one size. */
export interface Run {
  readonly text: string;
  readonly size: number;
}

/** Against the size of the text that it reads. */
export const READING_SIZE = 0.65;

export const isOnlyKana = (text: string): boolean => /^[ぁ-ゖァ-ヺーｦ-ﾟ・\s]+$/.test(text);

/** The runs that are much smaller than the rest, if they are all kana. Otherwise the small text is a second language. */
export function smallKanaIn(runs: readonly Run[]): string[] | undefined {
  if (runs.length < 2) return undefined;
  const worded = runs.filter(({ text }) => /\p{L}/u.test(text));
  const largest = worded.reduce((most, { size }) => Math.max(most, size), 0);
  const small = worded.filter(({ size }) => size <= largest * READING_SIZE).map(({ text }) => text.trim());
  return small.length && small.every(isOnlyKana) ? small : undefined;
}
