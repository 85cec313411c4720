// The table of vectors, used in place as it lies in its file: a check byte for each slot, then a byte for each number.
import { Ngrams, slotFinder } from './ngrams';
import { WIDTH, type Embedding } from './vectors';

/** What a stored 1 stands for. */
const STEP = 1 / 96;

/** Flipping its top bit makes a signed byte unsigned, and 128 more. */
const TOP_BITS = -0x7f7f7f80;
const EVEN_BYTES = 0x00ff00ff;
/** So many bytes add up within 16 bits. */
const MOST_ADDED = 256;

export class VectorTable {
  private readonly slotOf: (hash: number) => number;
  private readonly values: Int8Array;
  private readonly words: DataView;
  private readonly sums = new Int32Array(WIDTH);

  constructor(readonly bytes: Uint8Array) {
    const slots = bytes.length / (WIDTH + 1);
    if (!Number.isInteger(slots)) throw new Error('The file of the model of meaning is damaged.');
    this.slotOf = slotFinder(bytes.subarray(0, slots));
    this.values = new Int8Array(bytes.buffer, bytes.byteOffset + slots, slots * WIDTH);
    this.words = new DataView(bytes.buffer, bytes.byteOffset + slots, slots * WIDTH);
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
    return new Ngrams(this.slotOf);
  }

  /** Writes the sum of the n-grams' vectors. */
  embed({ slots, count }: Ngrams, embedding: Embedding): Embedding {
    const { sums } = this;
    for (let from = 0; from < count; from += MOST_ADDED) this.add(slots, from, Math.min(count, from + MOST_ADDED));
    for (let place = 0; place < WIDTH; place++) {
      embedding[place] = (sums[place] - 128 * count) * STEP;
      sums[place] = 0;
    }
    return embedding;
  }

  /** A corpus's score spends its time here. So four numbers are read at once, and a register holds two sums. */
  private add(slots: Int32Array, from: number, to: number): void {
    const { words } = this;
    for (let place = 0; place < WIDTH; place += 16) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let ngram = from; ngram < to; ngram++) {
        const at = (slots[ngram] * WIDTH + place) | 0;
        const first = words.getInt32(at, true) ^ TOP_BITS;
        a = (a + (first & EVEN_BYTES)) | 0;
        b = (b + ((first >>> 8) & EVEN_BYTES)) | 0;
        const second = words.getInt32(at + 4, true) ^ TOP_BITS;
        c = (c + (second & EVEN_BYTES)) | 0;
        d = (d + ((second >>> 8) & EVEN_BYTES)) | 0;
        const third = words.getInt32(at + 8, true) ^ TOP_BITS;
        e = (e + (third & EVEN_BYTES)) | 0;
        f = (f + ((third >>> 8) & EVEN_BYTES)) | 0;
        const fourth = words.getInt32(at + 12, true) ^ TOP_BITS;
        g = (g + (fourth & EVEN_BYTES)) | 0;
        h = (h + ((fourth >>> 8) & EVEN_BYTES)) | 0;
      }
      this.unpack(place, a, b);
      this.unpack(place + 4, c, d);
      this.unpack(place + 8, e, f);
      this.unpack(place + 12, g, h);
    }
  }

  private unpack(place: number, even: number, odd: number): void {
    const { sums } = this;
    sums[place] += even & 0xffff;
    sums[place + 1] += odd & 0xffff;
    sums[place + 2] += even >>> 16;
    sums[place + 3] += odd >>> 16;
  }

  /** Writes a vector for each letter: its share of every n-gram that holds it. They add up to the embedding. */
  embedLetters({ slots, starts, ends, count, length }: Ngrams, vectors: Float64Array): void {
    const { values } = this;
    vectors.fill(0, 0, length * WIDTH);
    for (let ngram = 0; ngram < count; ngram++) {
      const from = slots[ngram] * WIDTH;
      const share = STEP / (ends[ngram] - starts[ngram]);
      const start = starts[ngram] * WIDTH;
      const end = ends[ngram] * WIDTH;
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
