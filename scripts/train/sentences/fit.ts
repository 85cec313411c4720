// Fits a wording network by AdaGrad, with one step size for each bucket.
import { writeFileSync } from 'node:fs';
import { sigmoid } from '../../../src/base/network';
import { seeded, shuffled } from '../../../src/base/random';
import { logOdds, slopeOf, type JointNetwork } from '../../../src/sentences/network';
import { featureCount, hashFeatures, type JointContext, type Template } from '../../../src/sentences/templates';

export interface Example {
  readonly context: JointContext;
  /** The probability that the sentence goes on. */
  readonly label: number;
}

export interface Schedule {
  /** A power of two, at most 2 ** 16. */
  readonly buckets: number;
  readonly width: number;
  readonly epochs: number;
  readonly rate: number;
  /** The share of an example's features that a step does not see. */
  readonly dropout: number;
  readonly seed: number;
}

const INITIAL_SPREAD = 0.02;
/** Dropout reads a table of draws, as a generator would take most of the time. */
const DRAWS = 1_000_003;

export function fit(examples: readonly Example[], templates: readonly Template[], schedule: Schedule): JointNetwork {
  const { buckets, width, epochs, rate, dropout, seed } = schedule;
  const random = seeded(seed);
  const values = Float32Array.from({ length: buckets * width }, () => (random() - 0.5) * INITIAL_SPREAD);
  const network = { width, scale: 1, values, sums: new Float32Array(width) };
  const isKept = Uint8Array.from({ length: DRAWS }, () => Number(random() >= dropout));
  const squares = new Float32Array(buckets).fill(1);
  const gradient = new Float32Array(width);

  const stride = featureCount(templates);
  const order = shuffled(examples, random);
  const hashes = new Uint16Array(order.length * stride);
  const counts = order.map(({ context }, at) => hashFeatures(context, templates, hashes.subarray(at * stride)));
  const labels = Float32Array.from(order, ({ label }) => label);

  const seen = new Uint16Array(stride);
  const steps = epochs * order.length;
  for (let step = 0, draw = 0; step < steps; step++) {
    const example = step % order.length;
    let count = 0;
    for (let feature = 0; feature < counts[example]; feature++)
      if (isKept[(draw = (draw + 1) % DRAWS)]) seen[count++] = hashes[example * stride + feature];

    const error = sigmoid(logOdds(network, seen, count)) - labels[example];
    for (let unit = 0; unit < width; unit++) gradient[unit] = error * slopeOf(unit, network.sums[unit]);
    for (let feature = 0; feature < count; feature++) {
      const bucket = seen[feature] % buckets;
      squares[bucket] += error * error;
      const size = (rate * (1 - step / steps)) / Math.sqrt(squares[bucket]);
      for (let unit = 0; unit < width; unit++) values[bucket * width + unit] -= size * gradient[unit];
    }
  }
  return network;
}

/** Coarse steps round most values to nothing, so the file compresses well. */
const STEP = 1 / 16;

export function saveNetwork(path: URL | string, { width, values }: JointNetwork): void {
  const bytes = Int8Array.from(values, (value) => Math.max(-127, Math.min(127, Math.round(value / STEP))));
  writeFileSync(
    path,
    `${JSON.stringify({ width, scale: STEP, values: Buffer.from(bytes.buffer).toString('base64') })}\n`,
  );
}
