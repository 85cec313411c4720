/** What the rest of the program needs to know about one language. */
export interface Language {
  /** BCP 47. */
  readonly code: string;
  /** Whether words stand between spaces. */
  readonly spaced: boolean;
  /** A paragraph's sentences, trimmed. */
  sentences(paragraph: string): string[];
  /** One track's texts in the form that a corpus wants, given together because the script is decided for all. */
  standardise(texts: readonly string[]): readonly string[];
}

export const plain = (code: string): Language => ({
  code,
  spaced: true,
  sentences: (paragraph) =>
    Array.from(new Intl.Segmenter(code, { granularity: 'sentence' }).segment(paragraph), ({ segment }) =>
      segment.trim(),
    ),
  standardise: (texts) => texts,
});
