import { sigmoid } from '../../../src/base/network';

export interface Observation {
  readonly inputs: readonly number[];
  readonly label: 0 | 1;
  readonly weight: number;
}

const SWEEPS = 60;
/** The precision of a Gaussian prior on each weight. */
const PRIOR = 0.3;

/** Logistic regression, by Newton steps on one weight at a time. */
export function regress(observations: readonly Observation[]): number[] {
  const weights = observations[0].inputs.map(() => 0);
  const odds = new Float64Array(observations.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const at of weights.keys()) {
      let [slope, curvature] = [PRIOR * weights[at], PRIOR];
      observations.forEach(({ inputs, label, weight }, number) => {
        if (!inputs[at]) return;
        const probability = sigmoid(odds[number]);
        slope += weight * (probability - label) * inputs[at];
        curvature += weight * probability * (1 - probability) * inputs[at] ** 2;
      });
      const step = Math.max(-1, Math.min(1, slope / curvature));
      weights[at] -= step;
      observations.forEach(({ inputs }, number) => (odds[number] -= step * inputs[at]));
    }
  }
  return weights;
}
