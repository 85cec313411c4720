// Fits the n-grams' vectors, so that a line lies nearer to its translation than to any other line of its batch.
// A batch holds short scenes, so the rivals include a line's neighbours, and the line with a neighbour joined to it.
import { shuffled, type Random } from '../../../src/base/random';
import { BREAK, Ngrams, slotFinder, type ModelSide } from '../../../src/meaning/ngrams';
import { dot, WIDTH } from '../../../src/meaning/vectors';
import type { Episode } from './pairs';

const LINES_A_SCENE = 8;
const SCENES_A_BATCH = 16;
/** Each scene adds two of its lines joined. */
const BATCH = SCENES_A_BATCH * (LINES_A_SCENE + 1);
/** Cosines are multiplied by this before the softmax, and a translation must win by the margin. */
const SHARPNESS = 12;
const MARGIN = 0.15;
const LEARNING_RATE = 0.1;
/** The share of a line's n-grams left out of each step, so that none is relied on alone. */
const DROPOUT = 0.2;
/** Gradients smaller than this are skipped, which is most of them. */
const NEGLIGIBLE = 0.004;
/** The spread of the first values: of a letter, which starts alike in both languages, and of a longer n-gram. */
const [LETTER_SPREAD, NGRAM_SPREAD] = [0.5, 0.02];
/** Adagrad starts from this sum of squares, which keeps a rare n-gram's first steps short. */
const FIRST_SQUARES = 0.01;

/** The slots of every line of one language, end to end. */
interface Lines {
  readonly slots: Int32Array;
  readonly starts: Int32Array;
}

/** One line, or several that follow one another. */
type Run = readonly [from: number, to: number];

function readLines(texts: readonly string[], side: ModelSide, ngrams: Ngrams): Lines {
  const starts = new Int32Array(texts.length + 1);
  texts.forEach((text, line) => (starts[line + 1] = starts[line] + ngrams.read(text, side).count));
  const slots = new Int32Array(starts[texts.length]);
  texts.forEach((text, line) => slots.set(ngrams.read(text, side).slots.subarray(0, ngrams.count), starts[line]));
  return { slots, starts };
}

function firstVectors(slots: number, ngrams: Ngrams, random: Random): Float32Array {
  const draw = (length: number, spread: number) => new Float32Array(length).map(() => (random() - 0.5) * spread);
  const vectors = draw(slots * WIDTH, NGRAM_SPREAD);
  for (let letter = BREAK; letter < 0xa000; letter++) {
    const isKana = letter >= 0x3040 && letter < 0x3100;
    const vector = draw(WIDTH, isKana ? NGRAM_SPREAD : LETTER_SPREAD);
    for (const side of [0, 1] as const) {
      // Between two letters that the model does not know, only the letter's own n-gram is found.
      ngrams.read(`\ua000${String.fromCharCode(letter)}\ua000`, side);
      if (ngrams.count && ngrams.letters[2] === letter) vectors.set(vector, ngrams.slots[0] * WIDTH);
    }
  }
  return vectors;
}

function addScaled(to: Float32Array, toAt: number, from: Float32Array, fromAt: number, scale: number): void {
  for (let at = 0; at < WIDTH; at += 4) {
    to[toAt + at] += scale * from[fromAt + at];
    to[toAt + at + 1] += scale * from[fromAt + at + 1];
    to[toAt + at + 2] += scale * from[fromAt + at + 2];
    to[toAt + at + 3] += scale * from[fromAt + at + 3];
  }
}

/** One language's half of a batch. */
class Half {
  /** The runs' embeddings at length 1, and the loss's gradients by them. */
  readonly units = new Float32Array(BATCH * WIDTH);
  readonly gradients = new Float32Array(BATCH * WIDTH);
  private readonly norms = new Float32Array(BATCH);
  private readonly kept: number[][] = Array.from({ length: BATCH }, () => []);

  constructor(
    private readonly lines: Lines,
    private readonly vectors: Float32Array,
    private readonly squares: Float32Array,
  ) {}

  /** `drops` says which n-grams to leave out, from `dropAt` on and round again. Its length is a power of 2. */
  embed(runs: readonly Run[], drops: Uint8Array, dropAt: number): void {
    const { units, vectors } = this;
    const { slots, starts } = this.lines;
    units.fill(0);
    this.gradients.fill(0);
    runs.forEach(([from, to], item) => {
      const kept: number[] = (this.kept[item] = []);
      const offset = item * WIDTH;
      for (let at = starts[from]; at < starts[to]; at++) {
        if (drops[(dropAt + at) & (drops.length - 1)]) continue;
        kept.push(slots[at]);
        addScaled(units, offset, vectors, slots[at] * WIDTH, 1);
      }
      const norm = (this.norms[item] = Math.sqrt(dot(units, offset, units, offset)) || 1);
      for (let at = offset; at < offset + WIDTH; at++) units[at] /= norm;
    });
  }

  /** Adagrad, with one sum of squares for each vector. */
  descend(items: number, rate: number): void {
    const { units, gradients, vectors, squares } = this;
    for (let item = 0; item < items; item++) {
      const offset = item * WIDTH;
      addScaled(gradients, offset, units, offset, -dot(gradients, offset, units, offset));
      const norm = this.norms[item];
      const square = dot(gradients, offset, gradients, offset) / (WIDTH * norm * norm);
      for (const slot of this.kept[item]) {
        squares[slot] += square;
        addScaled(vectors, slot * WIDTH, gradients, offset, -rate / (norm * Math.sqrt(squares[slot])));
      }
    }
  }
}

const odds = new Float32Array(BATCH * BATCH);

/** Sets both halves' gradients for a softmax in each direction, and returns the loss. */
function contrast(zh: Half, ja: Half, items: number): number {
  const [rowSums, columnSums] = [new Float64Array(items), new Float64Array(items)];
  for (let row = 0; row < items; row++) {
    for (let column = 0; column < items; column++) {
      const cosine = dot(zh.units, row * WIDTH, ja.units, column * WIDTH);
      const odd = Math.exp(SHARPNESS * (row === column ? cosine - MARGIN : cosine));
      odds[row * items + column] = odd;
      rowSums[row] += odd;
      columnSums[column] += odd;
    }
  }
  let loss = 0;
  for (let row = 0; row < items; row++) {
    loss -= Math.log(odds[row * items + row] / rowSums[row]);
    for (let column = 0; column < items; column++) {
      const odd = odds[row * items + column];
      const error = odd / rowSums[row] + odd / columnSums[column] - (row === column ? 2 : 0);
      if (Math.abs(error) < NEGLIGIBLE) continue;
      addScaled(zh.gradients, row * WIDTH, ja.units, column * WIDTH, SHARPNESS * error);
      addScaled(ja.gradients, column * WIDTH, zh.units, row * WIDTH, SHARPNESS * error);
    }
  }
  return loss / items;
}

function* batchesOf(lines: number, random: Random): Generator<Run[]> {
  const shift = Math.floor(random() * LINES_A_SCENE);
  const count = Math.floor((lines - shift) / LINES_A_SCENE);
  const scenes = shuffled(
    Array.from({ length: count }, (_, scene) => shift + scene * LINES_A_SCENE),
    random,
  );
  for (let at = 0; at < count; at += SCENES_A_BATCH) {
    yield scenes.slice(at, at + SCENES_A_BATCH).flatMap((first) => {
      const runs = Array.from({ length: LINES_A_SCENE }, (_, line): Run => [first + line, first + line + 1]);
      const join = first + Math.floor(random() * (LINES_A_SCENE - 1));
      return [...runs, [join, join + 2] as const];
    });
  }
}

export interface Schedule {
  readonly epochs: number;
  readonly random: Random;
  readonly log: (line: string) => void;
}

/** `WIDTH` numbers for each slot. */
export function fitVectors(episodes: readonly Episode[], checkBytes: Uint8Array, schedule: Schedule): Float32Array {
  const { epochs, random, log } = schedule;
  const pairs = episodes.flatMap((episode) => episode.pairs);
  const ngrams = new Ngrams(slotFinder(checkBytes));
  const vectors = firstVectors(checkBytes.length, ngrams, random);
  const squares = new Float32Array(checkBytes.length).fill(FIRST_SQUARES);
  const halves = ([0, 1] as const).map((side) => {
    const texts = pairs.map((pair) => pair[side]);
    return new Half(readLines(texts, side, ngrams), vectors, squares);
  });
  const drops = new Uint8Array(2 ** 16).map(() => Number(random() < DROPOUT));
  for (let epoch = 0; epoch < epochs; epoch++) {
    const rate = LEARNING_RATE * Math.min(1, (2 * (epochs - epoch)) / (epochs + 1));
    let [loss, batches] = [0, 0];
    for (const runs of batchesOf(pairs.length, random)) {
      for (const half of halves) half.embed(runs, drops, Math.floor(random() * drops.length));
      loss += contrast(halves[0], halves[1], runs.length);
      for (const half of halves) half.descend(runs.length, rate);
      batches++;
    }
    log(`Vectors, epoch ${epoch + 1}: loss ${(loss / batches).toFixed(3)}`);
  }
  return vectors;
}
