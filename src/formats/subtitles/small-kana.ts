/** A part of an event's text in one size. */
export interface SizedText {
  readonly text: string;
  readonly size: number;
}

/** Against the size of the text that it reads. */
export const READING_SIZE = 0.65;

/** Against the size of the line that it glosses. */
export const GLOSS_SIZE = 0.85;

export const isOnlyKana = (text: string): boolean => /^[ぁ-ゖァ-ヺーｦ-ﾟ・\s]+$/.test(text);

/** The runs that are much smaller than the rest, if they are all kana. Otherwise the small text is a second language. */
export function smallKanaIn(runs: readonly SizedText[]): string[] | undefined {
  if (runs.length < 2) return undefined;
  const worded = runs.filter(({ text }) => /\p{L}/u.test(text));
  const largest = worded.reduce((most, { size }) => Math.max(most, size), 0);
  const small = worded.filter(({ size }) => size <= largest * READING_SIZE).map(({ text }) => text.trim());
  return small.length && small.every(isOnlyKana) ? small : undefined;
}

/** The first row, if all of it is smaller than the text below. */
export function smallRowIn(runs: readonly SizedText[]): string | undefined {
  const breaks = runs.length < 2 ? -1 : runs.findIndex(({ text }) => text.includes('\n'));
  if (breaks < 0) return undefined;
  const row = runs.slice(0, breaks + 1).map(({ text, size }) => ({ text: text.split('\n', 1)[0], size }));
  const below = runs.findLast(({ text }) => text.trim())?.size ?? 0;
  const isSmall = row.every(({ text, size }) => !text.trim() || size <= below * GLOSS_SIZE);
  return isSmall ? row.map(({ text }) => text).join('') : undefined;
}
