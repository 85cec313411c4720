// The features of a group of sentences. One network is for lines that the model of meaning reads, and one for the rest.
import { featureTable, type FeatureTable } from '../../../base/feature-table';
import { bySide, type Pair } from '../../../model/pair';
import type { Evidence } from '../../lattice/banded';
import type { Guide } from '../guide';
import type { Passage } from '../passage';
import { bitOf, sizesOf } from '../sentence';
import type { AlignmentStats } from '../stats';
import { MEANING, MeaningFeatures } from './meaning';
import { ObviousPairs } from './obvious';
import { compress, RUN, RunFeatures, type SentenceRun } from './run';

const COMMON = [
  { first: RUN, second: RUN },
  'sharedClues',
  'brevity',
  'lengthSpread',
  'lengthError',
  'lengthSurprise',
  'extraPhrases',
  'missingPhrases',
  'bothAsk',
  'firstAsks',
  'secondAsks',
  'oneEndsParagraph',
  'endAlike',
  'oneEndsInQuotation',
  'bothEndInQuotation',
  'oneHasQuotation',
  'firstsLengthError',
] as const;

export const PLAIN_FEATURES = featureTable(COMMON);
export const MEANING_FEATURES = featureTable([...COMMON, { meaning: MEANING }]);

export const featuresFor = (stats: AlignmentStats): FeatureTable =>
  stats.alignsByMeaning ? MEANING_FEATURES : PLAIN_FEATURES;

// prettier-ignore
const SHAPES: Pair<number>[] = [[1, 1], [1, 2], [2, 1], [2, 2], [1, 3], [3, 1], [2, 3], [3, 2], [1, 4], [4, 1]];
/** Where one text has this many sentences for each of the other's, a pair may have still more of them. */
const FINER = 1.12;
// prettier-ignore
const FINER_SHAPES: Pair<number>[] = [[1, 5], [1, 6], [2, 4], [2, 5]];
/** How far a pair's lengths may stray from the usual ratio, in logarithms, by its number of sentences. */
const LEEWAY = [0, 0, 2.2, 1.3, 0.8, 0.7, 0.6, 0.5];
/** The cosine that a pair must reach, by its number of sentences. */
const LEAST_COSINE = [0, 0, -1, 0.1, 0.25, 0.3, 0.35, 0.35];
/** A text of this many sentences is half too short to learn from. */
const BRIEF = 30;
const USUAL_SPREAD = 0.25;
const MANY_CLUES = 4;

const [STOP, PARAGRAPH] = [bitOf('stop'), bitOf('paragraph')];

function shapesFor({ sizes: [a, b] }: AlignmentStats): Pair<number>[] {
  if (b > FINER * a) return [...SHAPES, ...FINER_SHAPES];
  return a > FINER * b ? [...SHAPES, ...FINER_SHAPES.map(([few, many]) => [many, few] as const)] : SHAPES;
}

/** For each sentence, the other text's place where the guide has it or the last pair before it. */
function placesOn({ pairs }: Guide, sizes: Pair<number>): Pair<Int32Array> {
  return bySide((side) => {
    const places = new Int32Array(sizes[side]);
    for (const pair of pairs) places[pair[side][0]] = pair[1 - side][0];
    for (let at = 1; at < places.length; at++) places[at] ||= places[at - 1];
    return places;
  });
}

export class TextEvidence implements Evidence {
  readonly shapes: Pair<number>[];
  private readonly ofRuns: RunFeatures;
  private readonly ofMeaning?: MeaningFeatures;
  private readonly obvious?: ObviousPairs;
  /** Of the group at hand. */
  private readonly runs = bySide((): SentenceRun => ({ first: 0, count: 0 }));
  /** Near 1 for texts too short to learn from. */
  private readonly brevity: number;

  constructor(
    private readonly passages: Pair<Passage>,
    private readonly stats: AlignmentStats,
    guide: Guide,
  ) {
    const texts = bySide((side) => passages[side].sentences);
    this.shapes = shapesFor(stats);
    this.ofRuns = new RunFeatures(passages, stats, guide.omitted);
    if (stats.alignsByMeaning) {
      this.ofMeaning = new MeaningFeatures(texts, stats.meanings!, placesOn(guide, sizesOf(texts)));
      this.obvious = new ObviousPairs(guide.pairs, sizesOf(texts), this.ofMeaning);
    }
    this.brevity = BRIEF / (BRIEF + Math.min(...sizesOf(stats.texts)));
  }

  admits(i: number, j: number, a: number, b: number): boolean {
    if (this.obvious?.arePartedBy(i, j, a, b) || Math.abs(this.lengthError(i, j, a, b)) >= LEEWAY[a + b]) return false;
    return !this.ofMeaning || this.ofMeaning.cosine(0, i, a, j, b) > LEAST_COSINE[a + b];
  }

  describe(i: number, j: number, a: number, b: number, features: Float32Array): void {
    const { at } = MEANING_FEATURES;
    const [first, second] = this.runs;
    first.first = i;
    first.count = a;
    second.first = j;
    second.count = b;
    if (a) this.ofRuns.describe(0, first, second, features, at.first);
    if (b) this.ofRuns.describe(1, second, first, features, at.second);
    features[at.sharedClues] = compress(Math.min(this.stats.sharedClues, MANY_CLUES));
    features[at.brevity] = this.brevity;
    features[at.lengthSpread] = 10 * (this.stats.spread - USUAL_SPREAD);
    if (a && b) this.describePair(i, j, a, b, features);
    this.ofMeaning?.describe(this.runs, features, at.meaning);
  }

  private describePair(i: number, j: number, a: number, b: number, features: Float32Array): void {
    const { at } = PLAIN_FEATURES;
    const [first, second] = this.passages;
    const error = this.lengthError(i, j, a, b);
    const size = Math.sqrt((first.before[i + a] - first.before[i]) / this.stats.meanLength[0]);
    let [extraPhrases, firstAsks, secondAsks, firstQuotes, secondQuotes] = [0, false, false, false, false];
    for (let step = 0; step < a; step++) {
      extraPhrases -= first.sentences[i + step].phrases;
      firstQuotes ||= first.sentences[i + step].lastQuote !== undefined;
      firstAsks ||= first.sentences[i + step].asks;
    }
    for (let step = 0; step < b; step++) {
      extraPhrases += second.sentences[j + step].phrases;
      secondQuotes ||= second.sentences[j + step].lastQuote !== undefined;
      secondAsks ||= second.sentences[j + step].asks;
    }
    features[at.lengthError] = 2 * error;
    features[at.lengthSurprise] = Math.min(4, (Math.abs(error) * size) / this.stats.spread / 2);
    features[extraPhrases > 0 ? at.extraPhrases : at.missingPhrases] = compress(Math.abs(extraPhrases));
    features[at.bothAsk] = Number(firstAsks && secondAsks);
    features[at.firstAsks] = Number(firstAsks && !secondAsks);
    features[at.secondAsks] = Number(secondAsks && !firstAsks);
    const [ending, otherEnding] = [first.sentences[i + a - 1].ending, second.sentences[j + b - 1].ending];
    features[at.oneEndsParagraph] = (ending ^ otherEnding) & PARAGRAPH ? 1 : 0;
    features[at.endAlike] = ending & otherEnding & ~PARAGRAPH & ~STOP ? 1 : 0;
    const [inQuotation, otherInQuotation] = [first.inQuotation[i + a - 1], second.inQuotation[j + b - 1]];
    features[at.oneEndsInQuotation] = inQuotation ^ otherInQuotation;
    features[at.bothEndInQuotation] = inQuotation & otherInQuotation;
    features[at.oneHasQuotation] = Number(firstQuotes !== secondQuotes);
    // Where the first sentences also fit each other in length, the group is likelier two.
    if (a > 1 && b > 1) features[at.firstsLengthError] = Math.min(3, 2 * Math.abs(this.lengthError(i, j, 1, 1)));
  }

  private lengthError(i: number, j: number, a: number, b: number): number {
    const [first, second] = [this.passages[0].before, this.passages[1].before];
    return Math.log((second[j + b] - second[j]) / (first[i + a] - first[i])) - this.stats.ratio;
  }
}
