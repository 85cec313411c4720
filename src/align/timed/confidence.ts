// The probability that a pair is a true translation: that its cues belong together, and that they say the same.
import { featureTable } from '../../base/feature-table';
import { clamp } from '../../base/statistics';
import type { Judgement } from '../../meaning';
import { bySide, SIDES, type Pair, type Side } from '../../model/pair';
import type { Assessment } from '../aligner';
import type { ClockFit } from '../clock/verdict';
import { isPair } from '../lattice/lattice';
import { disagreement, soundness, type Contest } from '../rivals';
import { inContext, judgePair, USUAL_JUDGEMENT } from './content';
import { explainDoubt, findVeto } from './doubts';
import type { PreparedTracks } from './lattice';
import { joinUnits, type CueRun } from './run';
import type { Utterance } from './unit';

/** What tells whether a chosen pair's cues belong together. A logistic regression weighs it. */
export const GROUPING = featureTable(['bias', 'sound', 'rivalled', 'complete', 'neighbourComplete']);

/** A weight for each name in `GROUPING`. */
export type Calibration = Readonly<Record<keyof typeof GROUPING.at, number>>;

/** The confidence of a pair that the evidence has no grounds to judge. */
const VETOED = 0.5;
/** Rivals less likely than this are not listed, so the search cannot show more certainty. */
const SURE = 0.997;

const logit = (probability: number): number => {
  const bounded = clamp(probability, 1 - SURE, SURE);
  return Math.log(bounded / (1 - bounded));
};

/** A pair that the search chose, with what is known of it. */
export interface ChosenPair {
  readonly contest: Contest;
  readonly runs: Pair<CueRun>;
  /** Where there is a model of meaning. */
  readonly judgement?: Judgement;
  readonly evidence: Calibration;
}

export function examinePairs(
  contests: readonly Contest[],
  units: Pair<readonly Utterance[]>,
  { meaning, stats }: PreparedTracks,
): ChosenPair[] {
  const pairs = contests
    .filter(({ items }) => isPair(items))
    .map((contest) => {
      const runs = bySide((side) => joinUnits(contest.items[side].map((item) => units[side][item])));
      const sound = soundness(contest);
      const judgement = meaning && judgePair(meaning, runs, sound, stats);
      const complete = judgement ? logit(judgement.complete) - logit(USUAL_JUDGEMENT.complete) : 0;
      return { contest, runs, sound, judgement, complete };
    });
  return pairs.map(({ contest, runs, sound, judgement, complete }, index) => {
    const { rivals } = contest;
    // Where a rival would join two pairs, words that the other one lacks are a sign of it.
    const neighbours = [pairs[index - 1], pairs[index + 1]].filter((other) =>
      other?.contest.rivals.some((rival) => rivals.includes(rival)),
    );
    const evidence = {
      bias: 1,
      sound: logit(sound),
      rivalled: rivals.length ? 1 : 0,
      complete,
      neighbourComplete: neighbours.length ? Math.min(...neighbours.map((other) => other.complete)) : 0,
    };
    return { contest, runs, judgement, evidence };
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
  units: Pair<readonly Utterance[]>,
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
  units: Pair<readonly Utterance[]>,
  prepared: PreparedTracks,
  fit: ClockFit,
  calibration: Calibration,
): Assessment[] {
  const pairs = examinePairs(contests, units, prepared);
  const contents = prepared.meaning && inContext(pairs.map(({ judgement }) => judgement!));

  function assessPair(index: number): Assessment {
    const { contest, runs, judgement, evidence } = pairs[index];
    const content = contents?.[index];
    const grouping = groupingProbability(evidence, calibration);
    const veto = findVeto(runs, prepared, fit, judgement);
    function reason(): string {
      if (content && (content.complete < grouping || !contest.rivals.length))
        return content.unrelated > content.partial ? 'unrelated' : 'unequal';
      return explainDoubt(runs, prepared.stats) ?? disagreement(contest);
    }
    return {
      confidence: Math.min(grouping * (content?.complete ?? 1), veto ? VETOED : 1),
      reason: () => veto ?? reason(),
    };
  }

  const alone = bySide((side) => new Set(contests.flatMap(({ items }) => (isPair(items) ? [] : items[side]))));
  let next = 0;
  return contests.map((contest) =>
    isPair(contest.items) ? assessPair(next++) : assessAlone(contest, units, (side, item) => alone[side].has(item)),
  );
}
