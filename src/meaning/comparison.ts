// Sets a Chinese and a Japanese text against each other: first whole against whole, then letter against letter.
import type { Names } from './names';
import { BREAK, LONGEST_TEXT, type ModelSide, type Ngrams } from './ngrams';
import type { VectorTable } from './table';
import { dot, magnitude, WIDTH } from './vectors';

/** A letter's counterpart is sought this many letters either side of the same place in the other text. */
const REACH = 100;

/** Kana are left out: Chinese has none to share. */
export const isHan = (letter: number): boolean => letter >= 0x3400;
export const isLatinOrDigit = (letter: number): boolean => letter < 0x3000 && letter > BREAK && letter !== 0x3f;

/** One text of the two. Its arrays have an item for each of `ngrams.letters`. */
export class ComparedText {
  readonly ngrams: Ngrams;
  readonly embedding = new Float32Array(WIDTH);
  magnitude = 0;
  /** 1 where the other text has the same letter. */
  readonly shared = new Uint8Array(LONGEST_TEXT + 2);
  readonly vectors = new Float32Array((LONGEST_TEXT + 2) * WIDTH);
  /** The length of each letter's vector: how much the letter says. */
  readonly weights = new Float32Array(LONGEST_TEXT + 2);
  /** The cosine with the nearest letter of the other text. */
  readonly matches = new Float32Array(LONGEST_TEXT + 2);
  /** The dot product with the other text's embedding at length 1. */
  readonly supports = new Float32Array(LONGEST_TEXT + 2);

  constructor(table: VectorTable) {
    this.ngrams = table.newNgrams();
  }
}

/** Holds one pair at a time, so that comparing allocates nothing. */
export class Comparison {
  readonly texts: readonly [ComparedText, ComparedText];
  cosine = 0;
  /** By letter, a bit for each side that has it. All zero between calls. */
  private readonly holders = new Uint8Array(0x10000);

  constructor(
    private readonly table: VectorTable,
    private readonly names?: Names,
  ) {
    this.texts = [new ComparedText(table), new ComparedText(table)];
  }

  compareWholes(chinese: string, japanese: string): this {
    const { texts, holders } = this;
    this.read(chinese, 0);
    this.read(japanese, 1);
    for (const { ngrams, shared } of texts) {
      for (let at = 0; at < ngrams.length; at++) shared[at] = holders[ngrams.letters[at]] === 0b11 ? 1 : 0;
    }
    for (const { ngrams } of texts) for (let at = 0; at < ngrams.length; at++) holders[ngrams.letters[at]] = 0;
    this.cosine = dot(texts[0].embedding, 0, texts[1].embedding, 0) / (texts[0].magnitude * texts[1].magnitude || 1);
    return this;
  }

  /** Follows `compareWholes`, and takes several times as long. */
  compareLetters(): this {
    const [zh, ja] = this.texts;
    this.weighLetters(zh, ja);
    this.weighLetters(ja, zh);
    for (let i = 0; i < zh.ngrams.length; i++) {
      const middle = Math.round((i * ja.ngrams.length) / zh.ngrams.length);
      const end = Math.min(ja.ngrams.length, middle + REACH);
      for (let j = Math.max(0, middle - REACH); j < end; j++) {
        const weights = zh.weights[i] * ja.weights[j];
        const isSame = zh.ngrams.letters[i] === ja.ngrams.letters[j];
        // A letter that the model does not know can still be matched by itself.
        const cosine = weights ? dot(zh.vectors, i * WIDTH, ja.vectors, j * WIDTH) / weights : Number(isSame);
        if (cosine > zh.matches[i]) zh.matches[i] = cosine;
        if (cosine > ja.matches[j]) ja.matches[j] = cosine;
      }
    }
    return this;
  }

  private read(text: string, side: ModelSide): void {
    const compared = this.texts[side];
    const { letters, length } = compared.ngrams.read(text, side, side === 1 ? this.names : undefined);
    compared.magnitude = magnitude(this.table.embed(compared.ngrams, compared.embedding));
    for (let at = 0; at < length; at++) this.holders[letters[at]] |= 1 << side;
  }

  private weighLetters({ ngrams, vectors, weights, matches, supports }: ComparedText, other: ComparedText): void {
    this.table.embedLetters(ngrams, vectors);
    for (let at = 0; at < ngrams.length; at++) {
      weights[at] = Math.sqrt(dot(vectors, at * WIDTH, vectors, at * WIDTH));
      supports[at] = dot(vectors, at * WIDTH, other.embedding, 0) / (other.magnitude || 1);
      matches[at] = 0;
    }
  }
}
