// Sets a Chinese and a Japanese text against each other: first whole against whole, then letter against letter.
import { BREAK, LONGEST_TEXT, type ModelSide, type Ngrams } from './ngrams';
import type { VectorTable } from './table';
import { dot, dotBlock, magnitude, WIDTH } from './vectors';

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
  /** With room for a block that runs past the last letter. */
  readonly vectors = new Float64Array((LONGEST_TEXT + 6) * WIDTH);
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
  private readonly products = new Float64Array(8);

  constructor(private readonly table: VectorTable) {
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
    const { products } = this;
    const [zh, ja] = this.texts;
    this.weighLetters(zh, ja);
    this.weighLetters(ja, zh);
    // The breaks at the ends have no weight, and their matches are not read.
    const [zhEnd, jaEnd] = [zh.ngrams.length - 1, ja.ngrams.length - 1];
    for (let row = 1; row < zhEnd; row += 2) {
      const middle = Math.round((row * ja.ngrams.length) / zh.ngrams.length);
      const end = Math.min(jaEnd, middle + REACH);
      for (let column = Math.max(1, middle - REACH); column < end; column += 4) {
        dotBlock(zh.vectors, row * WIDTH, ja.vectors, column * WIDTH, products);
        for (let i = row; i < row + 2 && i < zhEnd; i++)
          for (let j = column; j < column + 4 && j < end; j++) {
            const weights = zh.weights[i] * ja.weights[j];
            const isSame = zh.ngrams.letters[i] === ja.ngrams.letters[j];
            // A letter that the model does not know can still be matched by itself.
            const cosine = weights ? products[4 * (i - row) + j - column] / weights : Number(isSame);
            if (cosine > zh.matches[i]) zh.matches[i] = cosine;
            if (cosine > ja.matches[j]) ja.matches[j] = cosine;
          }
      }
    }
    return this;
  }

  private read(text: string, side: ModelSide): void {
    const compared = this.texts[side];
    const { letters, length } = compared.ngrams.read(text, side);
    compared.magnitude = magnitude(this.table.embed(compared.ngrams, compared.embedding));
    for (let at = 0; at < length; at++) this.holders[letters[at]] |= 1 << side;
  }

  private weighLetters(text: ComparedText, other: ComparedText): void {
    const { ngrams, vectors, weights, matches, supports } = text;
    const { embedding } = other;
    this.table.embedLetters(ngrams, vectors);
    for (let letter = 0; letter < ngrams.length; letter++) {
      let square = 0;
      let support = 0;
      for (let at = 0; at < WIDTH; at++) {
        const value = vectors[(letter * WIDTH + at) | 0];
        square += value * value;
        support += value * embedding[at];
      }
      weights[letter] = Math.sqrt(square);
      supports[letter] = support / (other.magnitude || 1);
      matches[letter] = 0;
    }
  }
}
