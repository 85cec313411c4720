// The figures that the network sees for one group of sentences. Their order is part of the weights.
import type { Pair, Side } from '../../model/pair';
import type { Evidence } from '../lattice/banded';
import { KINDS } from './clues';
import type { Passage } from './passage';
import { bitOf, ENDINGS, sizesOf } from './sentence';
import type { AlignmentStats } from './stats';

const OF_SIDE = 2 * ENDINGS.length + 2 * KINDS + 21;
export const INPUTS = 2 * OF_SIDE + 13;

// prettier-ignore
const SHAPES: Pair<number>[] = [[1, 1], [1, 2], [2, 1], [2, 2], [1, 3], [3, 1], [2, 3], [3, 2], [1, 4], [4, 1]];
/** How far a pair's lengths may stray from the usual ratio, in logarithms, by its number of sentences. */
const LEEWAY = [0, 0, 2.2, 1.3, 0.8, 0.6];

const [STOP, PARAGRAPH] = [bitOf('stop'), bitOf('paragraph')];
const GOES_ON = bitOf('unfinished') | bitOf('open');

/** Grows like its argument at first, and then ever more slowly. */
const tamed = (value: number): number => Math.sign(value) * (Math.sqrt(1 + Math.abs(value)) - 1);

/** How a text is written, which decides what an ending means in it. */
function habitsOf(lesson: AlignmentStats, side: Side): number[] {
  const sentences = lesson.texts[side];
  const share = (bit: number) => sentences.filter(({ ending }) => ending & bit).length / (sentences.length || 1);
  return [
    share(STOP),
    1 - share(PARAGRAPH),
    4 * (lesson.sizes[side] - 1.1),
    3 * (1 - lesson.matchedShare[side]),
    lesson.strayShare[side],
  ];
}

export class TextEvidence implements Evidence {
  readonly shapes = SHAPES;
  private readonly habits: Pair<number[]>;
  /** Equal to `turn` for the clues of the sentences last marked. */
  private readonly marked: Int32Array;
  private turn = 0;
  private readonly richness: number;
  /** Near 1 for texts too short to learn from. */
  private readonly brevity: number;

  constructor(
    private readonly passages: Pair<Passage>,
    private readonly lesson: AlignmentStats,
    private readonly omitted: Pair<Uint8Array>,
  ) {
    this.habits = [habitsOf(lesson, 0), habitsOf(lesson, 1)];
    this.marked = new Int32Array(lesson.clues.kinds.length);
    this.richness = tamed(lesson.richness);
    this.brevity = 30 / (30 + Math.min(...sizesOf(lesson.texts)));
  }

  admits(i: number, j: number, a: number, b: number): boolean {
    return Math.abs(this.lengthError(i, j, a, b)) < LEEWAY[a + b];
  }

  describe(i: number, j: number, a: number, b: number, features: Float32Array): void {
    if (a) this.describeSide(0, i, a, j, b, features);
    if (b) this.describeSide(1, j, b, i, a, features);
    let at = 2 * OF_SIDE;
    features[at++] = this.richness;
    features[at++] = this.brevity;
    features[at++] = 10 * (this.lesson.spread - 0.25);
    if (!a || !b) return;
    const [first, second] = this.passages;
    const error = this.lengthError(i, j, a, b);
    const size = Math.sqrt((first.before[i + a] - first.before[i]) / this.lesson.meanLength[0]);
    let [phrases, asks, answers] = [0, false, false];
    for (let step = 0; step < a; step++) {
      phrases -= first.sentences[i + step].phrases;
      asks ||= first.sentences[i + step].asks;
    }
    for (let step = 0; step < b; step++) {
      phrases += second.sentences[j + step].phrases;
      answers ||= second.sentences[j + step].asks;
    }
    features[at++] = 2 * error;
    features[at++] = Math.min(4, (Math.abs(error) * size) / this.lesson.spread / 2);
    features[at++] = tamed(Math.max(0, phrases));
    features[at++] = tamed(Math.max(0, -phrases));
    features[at++] = +(asks && answers);
    features[at++] = +(asks && !answers);
    features[at++] = +(answers && !asks);
    const [last, lastOther] = [first.sentences[i + a - 1], second.sentences[j + b - 1]];
    features[at++] = +(((last.ending ^ lastOther.ending) & PARAGRAPH) !== 0);
    features[at++] = +((last.ending & lastOther.ending & ~PARAGRAPH & ~STOP) !== 0);
    // Where the first sentences also fit each other in length, the group is likelier two.
    if (a > 1 && b > 1) features[at] = Math.min(3, 2 * Math.abs(this.lengthError(i, j, 1, 1)));
  }

  private lengthError(i: number, j: number, a: number, b: number): number {
    const [first, second] = [this.passages[0].before, this.passages[1].before];
    return Math.log((second[j + b] - second[j]) / (first[i + a] - first[i])) - this.lesson.ratio;
  }

  /** Describes `count` sentences from `first`, against `others` sentences from `opposite` on the other side. */
  private describeSide(
    side: Side,
    first: number,
    count: number,
    opposite: number,
    others: number,
    features: Float32Array,
  ): void {
    const { sentences, before, starts, clues, kinds, gains, losses, strays } = this.passages[side];
    const { marked, lesson } = this;
    const last = first + count - 1;
    let at = side * OF_SIDE;

    const turn = ++this.turn;
    // A long stretch holds a clue by chance more often than a short one.
    let discount = 0;
    if (others) {
      const other = this.passages[1 - side];
      for (let hint = other.starts[opposite]; hint < other.starts[opposite + others]; hint++)
        marked[other.clues[hint]] = turn;
      discount = Math.log((other.before[opposite + others] - other.before[opposite]) / lesson.meanLength[1 - side]);
    }
    let [firstSays, lastSays, stray] = [0, 0, 0];
    for (let sentence = first; sentence <= last; sentence++) {
      lastSays = 0;
      stray += strays[sentence];
      for (let hint = starts[sentence]; hint < starts[sentence + 1]; hint++) {
        // A clue that an earlier sentence of the group has met says nothing more.
        if (marked[clues[hint]] === -turn) continue;
        const met = marked[clues[hint]] === turn;
        const worth = met ? Math.max(0.1, gains[hint] - discount) : losses[hint];
        if (met) marked[clues[hint]] = -turn;
        features[at + 2 * kinds[hint] + +met] += worth;
        lastSays += met ? worth : -worth;
      }
      if (sentence === first) firstSays = lastSays;
    }
    for (const end = at + 2 * KINDS; at < end; at++) if (features[at]) features[at] = tamed(features[at]);

    for (let sentence = first; sentence <= last; sentence++) {
      const offset = sentence === last ? at : at + ENDINGS.length;
      for (let bits = sentences[sentence].ending; bits; bits &= bits - 1)
        features[offset + 31 - Math.clz32(bits & -bits)]++;
    }
    at += 2 * ENDINGS.length;

    const lengthOf = (from: number, to: number) => Math.log((before[to] - before[from]) / lesson.meanLength[side]);
    const previous = first ? sentences[first - 1].ending : PARAGRAPH;
    features[at++] = 1;
    features[at++] = count - 1;
    features[at++] = lengthOf(first, last + 1);
    features[at++] = +sentences[first].cry;
    features[at++] = +sentences[first].opens;
    features[at++] = +!(previous & PARAGRAPH);
    features[at++] = +((previous & GOES_ON) !== 0);
    features[at++] = this.omitted[side][first];
    features[at++] = tamed(stray);
    for (const habit of this.habits[side]) features[at++] = habit;
    if (count === 1) return;
    features[at++] = 1;
    features[at++] = lengthOf(first, first + 1);
    features[at++] = lengthOf(last, last + 1);
    features[at++] = tamed(firstSays);
    features[at++] = tamed(lastSays);
    features[at++] = +sentences[last].cry;
    features[at] = +sentences[last].opens;
  }
}
