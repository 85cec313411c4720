import { bySide, type Pair, type Side } from '../../model/pair';
import type { Sentence, Sentences } from './sentence';
import type { AlignmentStats } from './stats';

/** One side's sentences with their clues weighed, laid out flat for the inner loops. */
export interface Passage {
  readonly sentences: readonly Sentence[];
  /** The summed length of the sentences before each. */
  readonly before: Float64Array;
  /** Sentence `s` has the hints from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Int32Array;
  readonly clues: Int32Array;
  readonly kinds: Uint8Array;
  /** In logarithms of odds: what a hint says for a pair if the other side has it too, and against it if not. */
  readonly gains: Float32Array;
  readonly losses: Float32Array;
  /** By sentence. See `Lesson.straysIn`. */
  readonly strays: Float32Array;
}

function passageOf(sentences: readonly Sentence[], side: Side, lesson: AlignmentStats): Passage {
  const bySentence = sentences.map((sentence) => lesson.hintsOf(sentence, side));
  const [before, starts] = [new Float64Array(sentences.length + 1), new Int32Array(sentences.length + 1)];
  sentences.forEach(({ length }, at) => {
    before[at + 1] = before[at] + length;
    starts[at + 1] = starts[at] + bySentence[at].length;
  });
  const hints = bySentence.flat();
  return {
    sentences,
    before,
    starts,
    strays: Float32Array.from(sentences, (sentence) => lesson.straysIn(sentence, side)),
    clues: Int32Array.from(hints.map(({ clue }) => clue)),
    kinds: Uint8Array.from(hints.map(({ kind }) => kind)),
    gains: Float32Array.from(hints.map(({ trust, chance }) => Math.log(trust / chance))),
    losses: Float32Array.from(hints.map(({ trust, chance }) => Math.log((1 - chance) / (1 - trust)))),
  };
}

export const passagesOf = (texts: Sentences, lesson: AlignmentStats): Pair<Passage> =>
  bySide((side) => passageOf(texts[side], side, lesson));
