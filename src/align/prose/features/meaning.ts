// What the model of meaning says of a group.
import { featureTable } from '../../../base/feature-table';
import { dot, magnitude, sumEmbeddings, WIDTH, type Embedding, type Judgement } from '../../../meaning';
import { bySide, type Pair, type Side } from '../../../model/pair';
import type { Meanings } from '../meanings';
import type { ProseSentences } from '../sentence';
import { compress, type SentenceRun } from './run';

/** A `gain` is what the cosine gains from a sentence at the run's end, or would from the one beyond that. */
const SIDE = featureTable([
  'magnitude',
  'bestCosine',
  'firstGain',
  'lastGain',
  'firstCosine',
  'lastCosine',
  'previousGain',
  'nextGain',
]);

export const MEANING = featureTable([
  { first: SIDE, second: SIDE },
  'cosine',
  'overlap',
  'magnitudeGap',
  'firstsCosine',
  'lastsCosine',
  'judged',
  'related',
  'complete',
]);

/** A translation's usual cosine is 0.75. Unrelated lines are near 0, and seldom reach this. */
const MIDDLING_COSINE = 0.35;
const USUAL_MAGNITUDE = 8;
/** The features of gains are scaled by this, to be about as large as the others. */
const GAIN_SCALE = 6;
/** Matching letter against letter is slow. It is left to groups that are short, and that no trim makes far better. */
const [LONGEST_JUDGED, WORST_GAIN_JUDGED] = [120, -0.08];
/** An unpaired sentence's `bestCosine` is with those this near to its place in the other text. */
const NEARBY = 3;

const logOdds = (yes: number, no: number): number => Math.log((yes + 1e-6) / (no + 1e-6));

export class MeaningFeatures {
  private readonly embeddings: Pair<Embedding[]>;
  /** By side and number of sentences, the magnitude of the run from each sentence. 0 until it is needed. */
  private readonly magnitudes: Pair<Float32Array[]> = [[], []];
  private readonly sum = new Float32Array(WIDTH);
  /** By sentence of side 0, its dot products with those of side 1 that have been asked for. */
  private readonly products: Map<number, number>[];

  constructor(
    private readonly texts: ProseSentences,
    private readonly meanings: Meanings,
    /** Where each sentence falls in the other text. */
    private readonly places: Pair<Int32Array>,
  ) {
    this.embeddings = bySide((side) => texts[side].map((sentence) => meanings.embed(sentence.text, side)));
    this.products = texts[0].map(() => new Map());
  }

  /** Of `count` sentences from `first` on `side`, with `others` from `opposite` on the other side. */
  cosine(side: Side, first: number, count: number, opposite: number, others: number): number {
    if (side === 1) return this.cosine(0, opposite, others, first, count);
    let sum = 0;
    for (let i = first; i < first + count; i++) {
      for (let j = opposite; j < opposite + others; j++) sum += this.product(i, j);
    }
    return sum / (this.magnitude(0, first, count) * this.magnitude(1, opposite, others));
  }

  describe(runs: Pair<SentenceRun>, features: Float32Array, offset: number): void {
    const { at } = MEANING;
    const [a, b] = runs;
    if (!a.count) return this.describeAlone(1, b.first, features, offset + at.second);
    if (!b.count) return this.describeAlone(0, a.first, features, offset + at.first);
    const cosine = this.cosine(0, a.first, a.count, b.first, b.count);
    const magnitudes = [this.magnitude(0, a.first, a.count), this.magnitude(1, b.first, b.count)];
    const worstGain = Math.min(
      this.describeEnds(0, a, b, cosine, features, offset + at.first),
      this.describeEnds(1, b, a, cosine, features, offset + at.second),
    );
    features[offset + at.cosine] = 4 * (cosine - MIDDLING_COSINE);
    features[offset + at.overlap] =
      (2 * (cosine - MIDDLING_COSINE) * Math.sqrt(magnitudes[0] * magnitudes[1])) / USUAL_MAGNITUDE;
    features[offset + at.magnitudeGap] = 2 * Math.abs(Math.log(magnitudes[0] / magnitudes[1]));
    if (a.count > 1 && b.count > 1) {
      features[offset + at.firstsCosine] = 2 * this.cosine(0, a.first, 1, b.first, 1);
      features[offset + at.lastsCosine] = 2 * this.cosine(0, a.first + a.count - 1, 1, b.first + b.count - 1, 1);
    }
    const judgement = cosine > MIDDLING_COSINE && worstGain > WORST_GAIN_JUDGED && this.judge(runs);
    if (!judgement) return;
    features[offset + at.judged] = 1;
    features[offset + at.related] = logOdds(1 - judgement.unrelated, judgement.unrelated) / 5;
    features[offset + at.complete] = compress(logOdds(judgement.complete, judgement.partial));
  }

  private describeAlone(side: Side, sentence: number, features: Float32Array, offset: number): void {
    const place = this.places[side][sentence];
    const end = Math.min(this.texts[1 - side].length, place + NEARBY + 1);
    let best = 0;
    for (let other = Math.max(0, place - NEARBY); other < end; other++) {
      best = Math.max(best, this.cosine(side, sentence, 1, other, 1));
    }
    features[offset + SIDE.at.magnitude] = Math.log(this.magnitude(side, sentence, 1) / USUAL_MAGNITUDE);
    features[offset + SIDE.at.bestCosine] = 2 * best;
  }

  /** Returns the lesser of the gains from the run's first and last sentence. */
  private describeEnds(
    side: Side,
    run: SentenceRun,
    other: SentenceRun,
    cosine: number,
    features: Float32Array,
    offset: number,
  ): number {
    const { at } = SIDE;
    const { first, count } = run;
    const cosineOf = (from: number, length: number) => this.cosine(side, from, length, other.first, other.count);
    features[offset + at.magnitude] = Math.log(this.magnitude(side, first, count) / USUAL_MAGNITUDE);
    if (first > 0) features[offset + at.previousGain] = GAIN_SCALE * (cosineOf(first - 1, count + 1) - cosine);
    if (first + count < this.texts[side].length) {
      features[offset + at.nextGain] = GAIN_SCALE * (cosineOf(first, count + 1) - cosine);
    }
    if (count === 1) return 0;
    const [firstGain, lastGain] = [cosine - cosineOf(first + 1, count - 1), cosine - cosineOf(first, count - 1)];
    features[offset + at.firstGain] = GAIN_SCALE * firstGain;
    features[offset + at.lastGain] = GAIN_SCALE * lastGain;
    features[offset + at.firstCosine] = 2 * cosineOf(first, 1);
    features[offset + at.lastCosine] = 2 * cosineOf(first + count - 1, 1);
    return Math.min(firstGain, lastGain);
  }

  private judge(runs: Pair<SentenceRun>): Judgement | undefined {
    const texts = bySide((side) => {
      const { first, count } = runs[side];
      return this.texts[side]
        .slice(first, first + count)
        .map(({ text }) => text)
        .join(' ');
    });
    return texts[0].length + texts[1].length <= LONGEST_JUDGED ? this.meanings.judge(texts) : undefined;
  }

  private product(i: number, j: number): number {
    let product = this.products[i].get(j);
    if (product === undefined) {
      product = dot(this.embeddings[0][i], 0, this.embeddings[1][j], 0);
      this.products[i].set(j, product);
    }
    return product;
  }

  /** At least 1, so that a line of which the model knows nothing is like no other. */
  private magnitude(side: Side, first: number, count: number): number {
    const known = (this.magnitudes[side][count] ??= new Float32Array(this.texts[side].length));
    return (known[first] ||= Math.max(
      1,
      magnitude(sumEmbeddings(this.embeddings[side].slice(first, first + count), this.sum)),
    ));
  }
}
