// The table of vectors, used in place as it lies in its file: a check byte for each slot, then a byte for each number.
import { findSlot, Ngrams } from './ngrams';
import { WIDTH, type Embedding } from './vectors';

/** What a stored 1 stands for. */
const STEP = 1 / 96;

export class VectorTable {
  private readonly checkBytes: Uint8Array;
  private readonly values: Int8Array;

  constructor(readonly bytes: Uint8Array) {
    const slots = bytes.length / (WIDTH + 1);
    if (!Number.isInteger(slots)) throw new Error('The file of the model of meaning is damaged.');
    this.checkBytes = bytes.subarray(0, slots);
    this.values = new Int8Array(bytes.buffer, bytes.byteOffset + slots, slots * WIDTH);
  }

  static quantise(checkBytes: Uint8Array, vectors: Float32Array): VectorTable {
    const bytes = new Uint8Array(checkBytes.length + vectors.length);
    bytes.set(checkBytes);
    bytes.set(
      Int8Array.from(vectors, (value) => Math.max(-127, Math.min(127, Math.round(value / STEP)))),
      checkBytes.length,
    );
    return new VectorTable(bytes);
  }

  newNgrams(): Ngrams {
    return new Ngrams((hash) => findSlot(this.checkBytes, hash));
  }

  /** Writes the sum of the n-grams' vectors. A corpus's check spends its time here, so eight sums stay in registers. */
  embed({ slots, count }: Ngrams, embedding: Embedding): Embedding {
    const { values } = this;
    for (let place = 0; place < WIDTH; place += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let ngram = 0; ngram < count; ngram++) {
        const at = slots[ngram] * WIDTH + place;
        a = (a + values[at]) | 0;
        b = (b + values[at + 1]) | 0;
        c = (c + values[at + 2]) | 0;
        d = (d + values[at + 3]) | 0;
        e = (e + values[at + 4]) | 0;
        f = (f + values[at + 5]) | 0;
        g = (g + values[at + 6]) | 0;
        h = (h + values[at + 7]) | 0;
      }
      embedding[place] = a * STEP;
      embedding[place + 1] = b * STEP;
      embedding[place + 2] = c * STEP;
      embedding[place + 3] = d * STEP;
      embedding[place + 4] = e * STEP;
      embedding[place + 5] = f * STEP;
      embedding[place + 6] = g * STEP;
      embedding[place + 7] = h * STEP;
    }
    return embedding;
  }

  /** Writes a vector for each letter: its share of every n-gram that holds it. They add up to the embedding. */
  embedLetters({ slots, starts, ends, count, length }: Ngrams, vectors: Float32Array): void {
    const { values } = this;
    vectors.fill(0, 0, length * WIDTH);
    for (let ngram = 0; ngram < count; ngram++) {
      const from = slots[ngram] * WIDTH;
      const share = STEP / (ends[ngram] - starts[ngram]);
      const [start, end] = [starts[ngram] * WIDTH, ends[ngram] * WIDTH];
      for (let place = 0; place < WIDTH; place += 4) {
        const a = share * values[from + place];
        const b = share * values[from + place + 1];
        const c = share * values[from + place + 2];
        const d = share * values[from + place + 3];
        for (let at = start + place; at < end; at += WIDTH) {
          vectors[at] += a;
          vectors[at + 1] += b;
          vectors[at + 2] += c;
          vectors[at + 3] += d;
        }
      }
    }
  }
}
