// One hidden layer of rectified units turns features into a score.
import type { FeatureTable } from './feature-table';

/** `values` holds `hidden` weights for each input, then the units' biases, then their outputs. */
export interface Weights {
  readonly inputs: number;
  /** A multiple of 8. */
  readonly hidden: number;
  readonly values: ArrayLike<number>;
}

/** As stored in JSON, with the names of the features that they were fitted for. */
export interface WeightsFile extends Omit<Weights, 'inputs'> {
  readonly features: readonly string[];
}

export class Network {
  readonly inputs: number;
  readonly hidden: number;
  readonly values: Float64Array;
  /** The hidden units before rectifying, as the last `score` left them. */
  readonly sums: Float64Array;
  private readonly rows: Int32Array;
  private readonly levels: Float64Array;

  constructor({ inputs, hidden, values }: Weights) {
    this.inputs = inputs;
    this.hidden = hidden;
    this.values = Float64Array.from(values);
    this.sums = new Float64Array(hidden);
    this.rows = new Int32Array(inputs + 1);
    this.levels = new Float64Array(inputs + 1);
  }

  /** Most of aligning and training is spent here, so zeros are skipped and eight sums at a time stay in registers. */
  score(features: Float32Array, offset = 0): number {
    const { inputs, hidden, values, sums, rows, levels } = this;
    let count = 0;
    for (let input = 0; input <= inputs; input++) {
      const level = input < inputs ? features[offset + input] : 1;
      rows[count] = input * hidden;
      levels[count] = level;
      if (level !== 0) count++;
    }
    for (let unit = 0; unit < hidden; unit += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let index = 0; index < count; index++) {
        const level = levels[index];
        const at = rows[index] + unit;
        a += level * values[at];
        b += level * values[at + 1];
        c += level * values[at + 2];
        d += level * values[at + 3];
        e += level * values[at + 4];
        f += level * values[at + 5];
        g += level * values[at + 6];
        h += level * values[at + 7];
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
      sums[unit + 4] = e;
      sums[unit + 5] = f;
      sums[unit + 6] = g;
      sums[unit + 7] = h;
    }
    const outputs = (inputs + 1) * hidden;
    let score = 0;
    for (let unit = 0; unit < hidden; unit++) score += (sums[unit] + Math.abs(sums[unit])) * values[outputs + unit];
    return score / 2;
  }
}

export function loadNetwork({ features, hidden, values }: WeightsFile, table: FeatureTable): Network {
  if (features.join() !== table.names.join()) throw new Error('These weights are for other features. Train again.');
  return new Network({ inputs: table.size, hidden, values });
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
