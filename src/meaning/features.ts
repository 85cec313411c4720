// What the networks see of a pair. The features of the wholes come first, and are enough to pass most pairs.
import { featureTable } from '../base/feature-table';
import { isHan, isLatinOrDigit, type ComparedText, type Comparison } from './comparison';
import { BREAK } from './ngrams';
import { WIDTH } from './vectors';

const WHOLE = featureTable([
  'length',
  'magnitude',
  'knownNgrams',
  'clauses',
  'question',
  'sharedHan',
  'ownHan',
  'sharedLatin',
  'ownLatin',
]);

/** A `gap` is the worst run of badly matched letters. `trim` is what cutting an end off adds to the cosine. */
const LETTERS = featureTable([
  'meanMatch',
  'bestMatch',
  'matched',
  'wellMatched',
  'unmatched',
  'heaviestUnmatched',
  'gap',
  'headGap',
  'tailGap',
  'supportGap',
  'clauseGap',
  'worstClause',
  'headTrim',
  'tailTrim',
  'clauseTrim',
]);

const WHOLES = ['cosine', 'overlap', 'lengthGap', 'magnitudeGap', { zh: WHOLE, ja: WHOLE }] as const;
export const WHOLE_FEATURES = featureTable(WHOLES);
export const ALL_FEATURES = featureTable([...WHOLES, { zhLetters: LETTERS, jaLetters: LETTERS }]);

/** Letters with a lower cosine than the first have no counterpart, and those above the second clearly have one. */
const [MATCHED, WELL_MATCHED] = [0.42, 0.6];
const QUESTION_MARK = 0x3f;
/** Lengths and magnitudes are taken relative to a usual line's, which keeps the features near 0. */
const [USUAL_LENGTH, USUAL_MAGNITUDE] = [12, 8];

function describeWhole({ ngrams, shared, magnitude }: ComparedText, features: Float32Array, offset: number): void {
  const { at } = WHOLE;
  for (let place = 1; place < ngrams.length - 1; place++) {
    const letter = ngrams.letters[place];
    if (isHan(letter)) features[offset + (shared[place] ? at.sharedHan : at.ownHan)]++;
    else if (isLatinOrDigit(letter)) features[offset + (shared[place] ? at.sharedLatin : at.ownLatin)]++;
    else if (letter === BREAK) features[offset + at.clauses]++;
    else if (letter === QUESTION_MARK) features[offset + at.question] = 1;
  }
  for (let feature = offset; feature < offset + WHOLE.size; feature++) {
    features[feature] = Math.sqrt(features[feature]) / 2;
  }
  features[offset + at.length] = Math.log(ngrams.length / USUAL_LENGTH);
  features[offset + at.magnitude] = Math.log((magnitude + 1) / USUAL_MAGNITUDE);
  features[offset + at.knownNgrams] = ngrams.count / ngrams.length - 2;
}

export function describeWholes({ texts: [zh, ja], cosine }: Comparison, features: Float32Array): Float32Array {
  const { at } = WHOLE_FEATURES;
  const gapIn = (feature: number) => 2 * (features[at.zh + feature] - features[at.ja + feature]);
  features.fill(0);
  describeWhole(zh, features, at.zh);
  describeWhole(ja, features, at.ja);
  features[at.cosine] = 4 * cosine - 2;
  features[at.overlap] = (cosine * Math.sqrt(zh.magnitude * ja.magnitude)) / USUAL_MAGNITUDE;
  features[at.lengthGap] = gapIn(WHOLE.at.length);
  features[at.magnitudeGap] = gapIn(WHOLE.at.magnitude);
  return features;
}

function describeMatches(text: ComparedText, features: Float32Array, offset: number): void {
  const { ngrams, weights, matches, supports } = text;
  const { at } = LETTERS;
  const raise = (feature: number, value: number) => {
    if (value > features[offset + feature]) features[offset + feature] = value;
  };
  let [weight, matched, wellMatched, lack, run, supportRun, clauseWeight, clauseLack] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let place = 1; place < ngrams.length; place++) {
    if (ngrams.letters[place] === BREAK) {
      raise(at.clauseGap, clauseLack + 0.1 * clauseWeight);
      raise(at.worstClause, (4 * clauseLack) / (clauseWeight + 1) + 1);
      clauseWeight = clauseLack = 0;
      continue;
    }
    const shortfall = weights[place] * (MATCHED - matches[place]);
    weight += weights[place];
    lack += shortfall;
    clauseWeight += weights[place];
    clauseLack += shortfall;
    matched += Math.max(0, -shortfall);
    wellMatched += Math.max(0, weights[place] * (matches[place] - WELL_MATCHED));
    run = Math.max(0, run + shortfall);
    supportRun = Math.max(0, supportRun + 0.15 * weights[place] - supports[place]);
    raise(at.bestMatch, 2 * matches[place]);
    raise(at.heaviestUnmatched, 2 * shortfall);
    raise(at.gap, run);
    raise(at.headGap, lack);
    raise(at.supportGap, supportRun);
  }
  features[offset + at.tailGap] = run;
  features[offset + at.matched] = matched;
  features[offset + at.wellMatched] = wellMatched;
  features[offset + at.unmatched] = Math.max(0, lack + matched);
  for (let feature = offset; feature < offset + LETTERS.size; feature++)
    features[feature] = Math.sqrt(features[feature]);
  features[offset + at.meanMatch] = (-5 * lack) / (weight || 1);
}

const head = new Float64Array(WIDTH);

function describeTrims(text: ComparedText, cosine: number, features: Float32Array, offset: number): void {
  const { ngrams, vectors, supports, embedding, magnitude } = text;
  let [headSupport, headTrim, tailTrim, clauseTrim] = [0, -0.3, -0.3, -0.3];
  head.fill(0);
  for (let place = 1; place < ngrams.length - 2; place++) {
    let headSquare = 0;
    let tailSquare = 0;
    for (let at = 0; at < WIDTH; at++) {
      const value = (head[at] += vectors[(place * WIDTH + at) | 0]);
      const rest = embedding[at] - value;
      headSquare += value * value;
      tailSquare += rest * rest;
    }
    headSupport += supports[place];
    const withoutTail = headSupport / Math.sqrt(headSquare + 0.1) - cosine;
    const withoutHead = (cosine * magnitude - headSupport) / Math.sqrt(tailSquare + 0.1) - cosine;
    headTrim = Math.max(headTrim, withoutHead);
    tailTrim = Math.max(tailTrim, withoutTail);
    if (ngrams.letters[place] === BREAK) clauseTrim = Math.max(clauseTrim, withoutHead, withoutTail);
  }
  features[offset + LETTERS.at.headTrim] = 8 * headTrim;
  features[offset + LETTERS.at.tailTrim] = 8 * tailTrim;
  features[offset + LETTERS.at.clauseTrim] = 6 * clauseTrim;
}

/** Adds to what `describeWholes` wrote. */
export function describeLetters({ texts, cosine }: Comparison, features: Float32Array): Float32Array {
  [ALL_FEATURES.at.zhLetters, ALL_FEATURES.at.jaLetters].forEach((offset, side) => {
    describeMatches(texts[side], features, offset);
    describeTrims(texts[side], cosine, features, offset);
  });
  return features;
}
