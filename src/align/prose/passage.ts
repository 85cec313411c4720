import { bySide, type Pair, type Side } from '../../model/pair';
import type { ProseSentence, ProseSentences } from './sentence';
import type { AlignmentStats } from './stats';

/** One side's sentences with their clues weighed, laid out flat for the inner loops. */
export interface Passage {
  readonly sentences: readonly ProseSentence[];
  /** The summed length of the sentences before each. */
  readonly before: Float64Array;
  /** Sentence `s` has the hints from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Int32Array;
  readonly clues: Int32Array;
  readonly kinds: Uint8Array;
  /** In logarithms of odds: what a hint says for a pair if the other side has it too, and against it if not. */
  readonly gains: Float32Array;
  readonly losses: Float32Array;
  /** By sentence. See `AlignmentStats.straysIn`. */
  readonly strays: Float32Array;
  /** By sentence: 1 if a quotation is still open at its end. */
  readonly inQuotation: Uint8Array;
}

function buildPassage(sentences: readonly ProseSentence[], side: Side, stats: AlignmentStats): Passage {
  const bySentence = sentences.map((sentence) => stats.hintsOf(sentence, side));
  const [before, starts] = [new Float64Array(sentences.length + 1), new Int32Array(sentences.length + 1)];
  const inQuotation = new Uint8Array(sentences.length);
  sentences.forEach(({ length, lastQuote }, at) => {
    inQuotation[at] = lastQuote ? Number(lastQuote === 'opens') : inQuotation[at - 1];
    before[at + 1] = before[at] + length;
    starts[at + 1] = starts[at] + bySentence[at].length;
  });
  const hints = bySentence.flat();
  return {
    sentences,
    before,
    starts,
    inQuotation,
    strays: Float32Array.from(sentences, (sentence) => stats.straysIn(sentence, side)),
    clues: Int32Array.from(hints.map(({ clue }) => clue)),
    kinds: Uint8Array.from(hints.map(({ kind }) => kind)),
    gains: Float32Array.from(hints.map(({ trust, chance }) => Math.log(trust / chance))),
    losses: Float32Array.from(hints.map(({ trust, chance }) => Math.log((1 - chance) / (1 - trust)))),
  };
}

export const buildPassages = (texts: ProseSentences, stats: AlignmentStats): Pair<Passage> =>
  bySide((side) => buildPassage(texts[side], side, stats));
