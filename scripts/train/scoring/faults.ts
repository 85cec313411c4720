// Fits each fault's weights, by logistic regression of its pairs against the good ones.
import { shareOf, sum } from '../../../src/base/collections';
import { readEvidence, unrelatedness, type Source } from '../../../src/score/evidence';
import { weigh, type FaultWeights } from '../../../src/score/faults';
import { REASONS, type Reason } from '../../../src/score/reasons';
import { learnedRelatedness } from '../../../src/score/relatedness';
import type { Evidence } from '../../../src/score/speech';
import { regress } from '../sentences/regression';
import type { Graded } from './graded';

/** The evidence that bears on each fault. A source is fitted to as much of it as it has. */
const BEARING: Record<Reason, string> = {
  unrelated: 'doubt unrelated unlike',
  unequal: 'doubt lengthGap unrelated partial unlike zhUnmatched jaUnmatched jaCry trailsOff short',
  'not-speech': 'slowness quoted jaUnseen endsOnNoun zhPredicate',
  dirty: 'jaTypo jaSlip jaUnseen zhTypo latinShare jaLatin english noHan symbol unlike',
  empty: `cry sentence jaCry name fullName jaRare ownKanji zhContent zhTitled called mentions answers asks noHan
    onePhrase trailsOff short`,
  fragment: `open sequel goesOn wentOn endsOnTopic conjunction opensOnParticle zhSubordinate zhPredicate
    closed trailsOff quoted jaUnseen short`,
  'two-voices': `weakJoint turn extraCues reply endsOnReply zhTurn zhAnswer asksInside breaksOff onePhrase
    length unsure`,
};

/** A table is taken to have one slipped row in so many. */
const SLIPS = 50;
const LANGUAGES = ['zh', 'ja'] as const;

export interface Case extends Graded {
  readonly evidence: Evidence;
  readonly weight: number;
}

const slip = ({ slipped, ...pair }: Graded): Graded =>
  slipped ? { ...pair, grade: 'unrelated', texts: [pair.texts[0], slipped] } : pair;

/** The graded pairs as they would be seen if they came from this source. */
export function casesFor(source: Source, graded: readonly Graded[]): Case[] {
  const isTable = /table$/i.test(source);
  function read(pairs: readonly Graded[], weight = 1): Case[] {
    const texts = pairs.map((pair) => pair.texts);
    const contexts = pairs.map(({ context }) => (source === 'subtitles' ? context : { ...context, scene: undefined }));
    const [, evidence] = readEvidence(LANGUAGES, texts, isTable ? undefined : contexts);
    const learned = source.startsWith('other') ? learnedRelatedness(LANGUAGES, texts) : undefined;
    return pairs.map((pair, at) => ({
      ...pair,
      weight,
      evidence: Object.assign({}, ...evidence[at], learned && { unrelated: unrelatedness(learned[at]) }),
    }));
  }
  // Low scores were picked by evidence that only subtitles have, so for any other source they are a biased sample.
  const fair = graded.filter(({ isRandom }) => isRandom || source === 'subtitles');
  if (source === 'table') return [...read(fair), ...read(fair.filter(({ slipped }) => slipped).map(slip), 1 / SLIPS)];
  // Pairs that teach each other must be as sound as a real table's.
  return read(isTable ? fair.map((pair, at) => (at % SLIPS ? pair : slip(pair))) : fair);
}

function fitFault(reason: Reason, cases: readonly Case[]): Record<string, number> {
  const names = BEARING[reason].split(/\s+/).filter((name) => cases.some(({ evidence }) => evidence[name]));
  const own = cases.filter(({ grade }) => grade === reason || grade === 'good');
  const columns = names.map((name) => own.map(({ evidence }) => Number(evidence[name] ?? 0)));
  // One weight at a time converges only if the inputs are centred.
  const means = columns.map((column) => sum(column) / own.length);
  const [bias, ...weights] = regress(
    own.map(({ grade, weight, isRandom }, at) => ({
      // The last input takes up what the picked pairs' labelling differs by, and its weight is not kept.
      inputs: [1, ...columns.map((column, input) => column[at] - means[input]), Number(!isRandom)],
      label: grade === reason ? 1 : 0,
      weight,
    })),
  );
  const named = [
    ['bias', bias - sum(means.map((mean, at) => mean * weights[at]))] as const,
    ...names.map((name, at) => [name, weights[at]] as const),
  ];
  return Object.fromEntries(named.map(([name, weight]) => [name, Number(weight.toFixed(2))]));
}

export const fitFaults = (cases: readonly Case[]): FaultWeights =>
  Object.fromEntries(REASONS.map((reason) => [reason, fitFault(reason, cases)])) as FaultWeights;

const FOLDS = 5;

/** Each case's score under weights that were fitted without its series. Sequels begin alike, and stay together. */
export function heldOutScores(cases: readonly Case[]): number[] {
  const titles = cases.map(({ series }) => series.toLowerCase().slice(0, 4));
  const order = [...new Set(titles)].sort();
  const folds = titles.map((title) => order.indexOf(title) % FOLDS);
  const weights = Array.from({ length: FOLDS }, (_, fold) => fitFaults(cases.filter((_, at) => folds[at] !== fold)));
  return cases.map(({ evidence }, at) => weigh([evidence], weights[folds[at]]).score);
}

const HARMFUL = ['unrelated', 'unequal', 'dirty', 'not-speech'];

/** What a threshold keeps of the random pairs that are not doubtful, in per cent. */
export function figuresOf(
  cases: readonly Case[],
  scores: readonly number[],
  threshold: number,
): Record<string, number> {
  const all = cases.map((item, at) => ({ ...item, score: scores[at] })).filter(({ isRandom }) => isRandom);
  const isGood = ({ grade }: Graded): boolean => grade === 'good';
  const isKept = ({ score, doubtful }: (typeof all)[number]): boolean => score >= threshold && !doubtful;
  const kept = all.filter(isKept).sort((a, b) => b.score - a.score);
  const shares = {
    good: shareOf(kept, isGood),
    harmful: shareOf(kept, ({ grade }) => HARMFUL.includes(grade)),
    goodLost: 1 - shareOf(all.filter(isGood), isKept),
    bestHalfGood: shareOf(kept.slice(0, kept.length / 2), isGood),
    meanScore: sum(kept.map(({ score }) => score)) / kept.length,
  };
  return Object.fromEntries(Object.entries(shares).map(([name, share]) => [name, Number((100 * share).toFixed(1))]));
}
