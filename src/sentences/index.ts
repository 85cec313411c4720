// Rows follow the screen, and training data needs sentences. docs/sentences.md has the method.
export {
  findSentences,
  LONGEST,
  packSentences,
  sentencesAround,
  unpackSentences,
  type Sentence,
  type Sentences,
} from './assemble';
export { hasBothCells, movedEnd } from './choices';
export { kindsOf, type Joinable, type PairKind } from './joints';
export { countWhole, groupRows, joinTexts, standingOf, type Standing } from './pair';
