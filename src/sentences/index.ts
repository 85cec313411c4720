// Rows follow the screen, and training data needs sentences. docs/sentences.md has the method.
export { findSentences, LONGEST, type Sentence, type Sentences } from './assemble';
export type { Joinable, PairKind } from './joints';
export { groupRows, joinTexts, standingOf, type Standing } from './pair';
