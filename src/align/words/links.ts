// Word alignment: IBM Model 1 in both directions, trained to agree (a link counts only as far as both believe in it),
// with a lean towards words that are written alike and stand in like places.
import type { OnProgress } from '../../base/progress';
import type { Pair } from '../../model/pair';
import { candidatesOf, isTooLong, MOST_TOKENS, refine, type Candidates } from './candidates';
import { NO_STEM, type TokenColumn } from './column';

const ROUNDS = 4;
/** Occurrences added to every word's count, so that a rare word cannot claim whatever stands beside it. */
const SMOOTHING = 2;
/** The weight of "this word has no translation here": a floor, and a share of the word's frequency in sentences. */
const UNTRANSLATED = { floor: 0.01, frequency: 0.5 };
/** Links granted in advance to two words that are written the same. */
const LIKENESS_LINKS = 2;
/** A link is made where the product of the two directions' posteriors reaches this. A word cut in two halves it. */
const AGREEMENT = 0.15;

export const UNLINKED = -1;

/** For each token of side 0, the place in the other sentence of the token that it is linked to. */
export type Links = Int8Array;

/** The possible links of one sentence pair at a time, with how far both directions agree on each. */
class Grid {
  size = 0;
  readonly places = [new Uint8Array(MOST_TOKENS ** 2), new Uint8Array(MOST_TOKENS ** 2)];
  readonly slots = new Int32Array(MOST_TOKENS ** 2);
  readonly agreement = new Float32Array(MOST_TOKENS ** 2);
  /** By place, the summed weight of every way to explain that token. */
  private readonly totals = [new Float32Array(MOST_TOKENS), new Float32Array(MOST_TOKENS)];
  /** Where a stem last stands in side 1's sentence, and where it stood before each place. */
  private readonly lastPlace: Int8Array;
  private readonly placeBefore = new Int8Array(MOST_TOKENS);

  constructor(
    private readonly columns: Pair<TokenColumn>,
    private readonly candidates: Candidates,
  ) {
    this.lastPlace = new Int8Array(columns[1].stems.length).fill(UNLINKED);
  }

  fill(sentence: number): void {
    this.size = 0;
    if (isTooLong(this.columns, sentence)) return;
    const { columns, places, slots, agreement, totals, lastPlace, placeBefore } = this;
    const [source, target] = columns;
    const { starts, items, links, likeness } = this.candidates;
    const from = source.starts[sentence];
    const onto = target.starts[sentence];
    const rows = source.starts[sentence + 1] - from;
    const width = target.starts[sentence + 1] - onto;

    for (let j = 0; j < width; j++) {
      const stem = target.stemAt(onto + j);
      if (stem === NO_STEM) continue;
      placeBefore[j] = lastPlace[stem];
      lastPlace[stem] = j;
      totals[1][j] = untranslated(target, stem);
    }
    for (let i = 0; i < rows; i++) {
      const stem = source.stemAt(from + i);
      if (stem === NO_STEM) continue;
      totals[0][i] = untranslated(source, stem);
      for (let slot = starts[stem]; slot < starts[stem + 1]; slot++) {
        for (let j = lastPlace[items[slot]]; j !== UNLINKED; j = placeBefore[j]) {
          const distance = Math.abs((i + 0.5) / rows - (j + 0.5) / width);
          const weight = (links[slot] + LIKENESS_LINKS * likeness[slot]) * (1 - 0.7 * distance);
          const forward = weight / (source.counts[stem] + SMOOTHING);
          const backward = weight / (target.counts[items[slot]] + SMOOTHING);
          totals[1][j] += forward;
          totals[0][i] += backward;
          places[0][this.size] = i;
          places[1][this.size] = j;
          slots[this.size] = slot;
          agreement[this.size++] = forward * backward;
        }
      }
    }
    for (let cell = 0; cell < this.size; cell++)
      agreement[cell] /= totals[0][places[0][cell]] * totals[1][places[1][cell]];
    for (let j = 0; j < width; j++)
      if (target.stemAt(onto + j) !== NO_STEM) lastPlace[target.stemAt(onto + j)] = UNLINKED;
  }

  /** Links each token at most once, the surest links first. */
  link(links: Links): void {
    const cells: number[] = [];
    for (let cell = 0; cell < this.size; cell++) if (this.agreement[cell] >= AGREEMENT) cells.push(cell);
    for (const cell of cells.sort((a, b) => this.agreement[b] - this.agreement[a])) {
      const [i, j] = [this.places[0][cell], this.places[1][cell]];
      if (links[i] === UNLINKED && !links.includes(j)) links[i] = j;
    }
  }
}

const untranslated = (column: TokenColumn, stem: number): number =>
  UNTRANSLATED.floor + (UNTRANSLATED.frequency * column.counts[stem]) / (column.sentences + 50);

/** Links the words of two columns whose sentences translate each other one for one. */
export function linkWords(columns: Pair<TokenColumn>, onProgress?: OnProgress): Links {
  const { sentences, starts, length } = columns[0];
  const candidates = candidatesOf(columns);
  const grid = new Grid(columns, candidates);
  const sweep = (round: number, visit: (sentence: number) => void): void => {
    for (let sentence = 0; sentence < sentences; sentence++) {
      if (sentence % 4096 === 0) onProgress?.(round + sentence / sentences, ROUNDS + 1);
      grid.fill(sentence);
      visit(sentence);
    }
  };

  const expected = new Float64Array(candidates.links.length);
  for (let round = 0; round < ROUNDS; round++) {
    expected.fill(0);
    sweep(round, () => {
      for (let cell = 0; cell < grid.size; cell++) expected[grid.slots[cell]] += grid.agreement[cell];
    });
    refine(candidates, expected);
  }
  const links = new Int8Array(length).fill(UNLINKED);
  sweep(ROUNDS, (sentence) => grid.link(links.subarray(starts[sentence], starts[sentence + 1])));
  return links;
}
