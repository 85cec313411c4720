// The probability that a pair is a true translation: that its cues belong together, and that they say the same.
import { featureTable } from '../../base/feature-table';
import type { Judgement } from '../../meaning';
import { bySide, SIDES, type Pair, type Side } from '../../model/pair';
import type { Assessment } from '../aligner';
import type { ClockFit } from '../clock/verdict';
import { isPair } from '../lattice/lattice';
import { disagreement, soundness, type Contest } from '../rivals';
import { clamp } from '../statistics';
import { inContext, judgeUnits } from './content';
import { explainDoubt, findVeto } from './doubts';
import type { PreparedTracks } from './lattice';
import type { Unit } from './unit';

/** What tells whether a chosen pair's cues belong together. A logistic regression weighs it. */
export const GROUPING = featureTable(['bias', 'sound', 'rivalled', 'complete', 'neighbourComplete']);

/** A weight for each name in `GROUPING`. */
export type Calibration = Readonly<Record<keyof typeof GROUPING.at, number>>;

/** The confidence of a pair that the evidence has no grounds to judge. */
const VETOED = 0.5;
/** Rivals less likely than this are not listed, so the search cannot show more certainty. */
const SURE = 0.997;
/** What the model of meaning says of a usual pair, which is taken for every pair where there is no model. */
const USUALLY_COMPLETE = 0.98;

const logit = (probability: number): number => {
  const bounded = clamp(probability, 1 - SURE, SURE);
  return Math.log(bounded / (1 - bounded));
};

export const unitsIn = (units: Pair<readonly Unit[]>, { items }: Contest): Pair<Unit[]> =>
  bySide((side) => items[side].map((item) => units[side][item]));

/** For each of an alignment's pairs, in order. `judgements` are theirs, where there is a model of meaning. */
export function groupingEvidence(pairs: readonly Contest[], judgements?: readonly Judgement[]): Calibration[] {
  const completeness = (index: number) =>
    judgements ? logit(judgements[index].complete) - logit(USUALLY_COMPLETE) : 0;
  return pairs.map((contest, index) => {
    const { rivals } = contest;
    const contested = [index - 1, index + 1].filter((at) => pairs[at]?.rivals.some((rival) => rivals.includes(rival)));
    return {
      bias: 1,
      sound: logit(soundness(contest)),
      rivalled: rivals.length ? 1 : 0,
      complete: completeness(index),
      // Where a rival would join two pairs, words that one of them lacks are a sign of it.
      neighbourComplete: contested.length ? Math.min(...contested.map(completeness)) : 0,
    };
  });
}

function groupingProbability(evidence: Calibration, weights: Calibration): number {
  let logOdds = 0;
  for (const name of GROUPING.names as (keyof Calibration)[]) logOdds += weights[name] * evidence[name];
  return 1 / (1 + Math.exp(-logOdds));
}

/**
 * A cue left alone is in doubt only as far as a pair may have been missed. If it may belong to a neighbouring pair, the
 * doubt is that pair's, and a gasp is not worth anyone's time.
 */
function assessAlone(
  { rivals }: Contest,
  units: Pair<readonly Unit[]>,
  isAlone: (side: Side, item: number) => boolean,
) {
  const isMissed = (side: Side, items: readonly number[]) =>
    items.length > 0 &&
    items.every((item) => isAlone(side, item)) &&
    items.some((item) => !units[side][item].speech.filler);
  const missed = rivals.filter(({ items }) => SIDES.every((side) => isMissed(side, items[side])));
  return { confidence: 1 - missed.reduce((total, { probability }) => total + probability, 0), reason: () => 'partner' };
}

export function assessContests(
  contests: readonly Contest[],
  units: Pair<readonly Unit[]>,
  prepared: PreparedTracks,
  fit: ClockFit,
  calibration: Calibration,
): Assessment[] {
  const { meaning, stats } = prepared;
  const pairs = contests.filter(({ items }) => isPair(items));
  const judgements = meaning && pairs.map((contest) => judgeUnits(meaning, unitsIn(units, contest)));
  const contents = judgements && inContext(judgements);
  const evidence = groupingEvidence(pairs, judgements);

  function assessPair(contest: Contest, index: number): Assessment {
    const cells = unitsIn(units, contest);
    const [judgement, content] = [judgements?.[index], contents?.[index]];
    const grouping = groupingProbability(evidence[index], calibration);
    const veto = findVeto(cells, prepared, fit, judgement);
    function reason(): string {
      if (content && (content.complete < grouping || !contest.rivals.length))
        return content.unrelated > content.partial ? 'unrelated' : 'unequal';
      return explainDoubt(cells, stats) ?? disagreement(contest);
    }
    return {
      confidence: Math.min(grouping * (content?.complete ?? 1), veto ? VETOED : 1),
      reason: () => veto ?? reason(),
    };
  }

  const alone = bySide((side) => new Set(contests.flatMap(({ items }) => (isPair(items) ? [] : items[side]))));
  let next = 0;
  return contests.map((contest) =>
    isPair(contest.items)
      ? assessPair(contest, next++)
      : assessAlone(contest, units, (side, item) => alone[side].has(item)),
  );
}
