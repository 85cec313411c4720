// Rows follow the screen, and training data needs sentences. docs/sentences.md has the method.
export { findSentences, LONGEST, sentencesAround, type Sentence, type Sentences } from './assemble';
export { hasBothCells, kindsOf, type Joinable, type PairKind } from './joints';
export { countWhole, groupRows, joinTexts, standingOf, type Standing } from './pair';
