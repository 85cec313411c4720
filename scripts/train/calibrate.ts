// Fits the few weights that turn the search's probabilities into a row's confidence. The network that aligns an episode
// here should not have been fitted on it, or it would seem surer than it is.
import { measureTiming } from '../../src/align/clock';
import { scoreGroups } from '../../src/align/lattice/search';
import { findContests } from '../../src/align/rivals';
import { examinePairs, GROUPING, type Calibration } from '../../src/align/timed/confidence';
import { prepareTracks, timedLattice } from '../../src/align/timed/lattice';
import { sum } from '../../src/base/collections';
import type { Network } from '../../src/base/network';
import { descent } from './fit';
import type { Labelled } from './gold';
import { gradeCues } from './score';

export interface Observation {
  readonly evidence: Calibration;
  readonly sound: boolean;
}

/** The pairs that the network chooses, where the gold can tell whether they are sound. */
export function observePairs(episode: Labelled, network: Network): Observation[] {
  const { tokens, clock } = measureTiming(episode);
  const prepared = prepareTracks(episode, tokens, clock);
  const lattice = timedLattice(prepared, prepared.units);
  const contests = findContests(lattice, scoreGroups(network, lattice));
  return examinePairs(contests, prepared.units, prepared).flatMap(({ contest, evidence }) => {
    const grade = gradeCues(episode, contest.items);
    return grade ? [{ evidence, sound: grade.sound }] : [];
  });
}

const NAMES = GROUPING.names as (keyof Calibration)[];
/** The search's own probabilities. The fit is drawn to these, so that it needs many pairs to leave them far behind. */
const UNCALIBRATED: Calibration = { bias: 0, sound: 1, rivalled: 0, complete: 0, neighbourComplete: 0 };
const SCHEDULE = { steps: 400, rate: 0.1, pull: 3 };

export function calibrate(observations: readonly Observation[]): Calibration {
  const start = NAMES.map((name) => UNCALIBRATED[name]);
  const weights = Float64Array.from(start);
  const step = descent(weights, 0);
  const rows = observations.map(({ evidence, sound }) => ({ values: NAMES.map((name) => evidence[name]), sound }));
  for (let done = 0; done < SCHEDULE.steps; done++) {
    const gradient = weights.map((weight, at) => SCHEDULE.pull * (weight - start[at]));
    for (const { values, sound } of rows) {
      const error = 1 / (1 + Math.exp(-sum(values.map((value, at) => value * weights[at])))) - Number(sound);
      values.forEach((value, at) => (gradient[at] += error * value));
    }
    step(gradient, SCHEDULE.rate * (1 - done / SCHEDULE.steps));
  }
  return Object.fromEntries(NAMES.map((name, at) => [name, +weights[at].toFixed(3)])) as Calibration;
}
