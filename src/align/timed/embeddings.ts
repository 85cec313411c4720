// What a cue means, and its outer clauses. An embedding is a sum over its clauses, so each letter is read once.
import { magnitude, sumEmbeddings, WIDTH, type Embedding, type Meaning } from '../../meaning';
import type { Side } from '../../model/pair';
import type { Speech } from './speech';

export interface Embeddings {
  readonly whole: Embedding;
  /** Of the whole. */
  readonly magnitude: number;
  /** Where there are several clauses. */
  readonly firstClause?: Embedding;
  readonly lastClause?: Embedding;
}

export type Embedder = (text: string, speech: Speech, side: Side) => Embeddings;

/** A buffer of its own costs more than the embedding that it holds, so this many share one. */
const SHARING = 256;

export function embedderFor(meaning: Meaning): Embedder {
  let buffer = new Float32Array();
  let used = 0;
  function blank(): Embedding {
    if (used === buffer.length) [buffer, used] = [new Float32Array(SHARING * WIDTH), 0];
    used += WIDTH;
    return buffer.subarray(used - WIDTH, used);
  }
  return (text, { breaks }, side) => {
    const embed = (from: number, to?: number) => meaning.embed(text.slice(from, to), side, blank());
    if (!breaks.length) {
      const whole = embed(0);
      return { whole, magnitude: magnitude(whole), firstClause: undefined, lastClause: undefined };
    }
    const second = breaks[0].offset;
    const last = breaks[breaks.length - 1].offset;
    const firstClause = embed(0, second);
    const lastClause = embed(last);
    const parts = second < last ? [firstClause, embed(second, last), lastClause] : [firstClause, lastClause];
    const whole = sumEmbeddings(parts, blank());
    return { whole, magnitude: magnitude(whole), firstClause, lastClause };
  };
}
