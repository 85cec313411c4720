// Fits a lattice's network as a conditional random field: it raises the summed probability of all the paths that
// agree with the gold, so items that the gold is unsure of need no label.
import { writeFileSync } from 'node:fs';
import type { Graph, Group, Lattice } from '../../src/align/lattice/lattice';
import { posteriors } from '../../src/align/lattice/search';
import type { FeatureTable } from '../../src/base/feature-table';
import { Network, type Weights } from '../../src/base/network';
import { seeded, shuffled } from '../../src/base/random';

/** A lattice with its evidence worked out. Each makes one step of descent, so a few hundred items is a good size. */
export interface Example {
  readonly graph: Graph;
  readonly features: Float32Array;
  /** For each group, its number of items if it goes against the gold, and otherwise 0. */
  readonly faults: Uint8Array;
  /** For each group, what the aligner adds to the network's score. */
  readonly offsets?: Float64Array;
}

export function exampleOf(lattice: Lattice, inputs: number, agrees: (group: Group) => boolean): Example {
  const { nodes, from, to, group, penalty, groups } = lattice;
  const features = new Float32Array(groups * inputs);
  const faults = new Uint8Array(groups);
  for (let id = 0; id < groups; id++) {
    lattice.describe(id, features.subarray(id * inputs, (id + 1) * inputs));
    const items = lattice.itemsOf(id);
    faults[id] = agrees(items) ? 0 : items[0].length + items[1].length;
  }
  return { graph: { nodes, from: from.slice(), to: to.slice(), group: group.slice(), penalty }, features, faults };
}

export interface Schedule {
  readonly hidden: number;
  readonly epochs: number;
  readonly rate: number;
  readonly decay: number;
  readonly seed: number;
  /** Weights to go on from, in place of random ones. */
  readonly from?: Weights;
}

const USUAL: Schedule = { hidden: 24, epochs: 12, rate: 0.01, decay: 0.02, seed: 1 };

/** Finite, so that where the lattice lacks the gold's group, the path with the fewest faults stands in for it. */
const FAULT_COST = 25;
/** A group less likely than this keeps its old score until the next full epoch, which saves most of the time. */
const DORMANT = 1e-5;
const FULL_EPOCH_EVERY = 4;

export function addGradient(
  network: Network,
  features: Float32Array,
  offset: number,
  error: number,
  sum: Float64Array,
): void {
  const { inputs, hidden, values, sums } = network;
  network.score(features, offset);
  for (let unit = 0; unit < hidden; unit++) {
    if (sums[unit] <= 0) continue;
    const output = (inputs + 1) * hidden + unit;
    const back = error * values[output];
    sum[output] += error * sums[unit];
    sum[inputs * hidden + unit] += back;
    for (let input = 0; input < inputs; input++) sum[input * hidden + unit] += back * features[offset + input];
  }
}

/** Adam with decoupled weight decay. The function that it returns takes one step. */
export function descent(values: Float64Array, decay: number): (gradient: Float64Array, rate: number) => void {
  const [mean, square] = [new Float64Array(values.length), new Float64Array(values.length)];
  let steps = 0;
  return (gradient, rate) => {
    steps++;
    const unbiased = Math.sqrt(1 - 0.995 ** steps) / (1 - 0.9 ** steps);
    for (let at = 0; at < values.length; at++) {
      mean[at] += 0.1 * (gradient[at] - mean[at]);
      square[at] += 0.005 * (gradient[at] ** 2 - square[at]);
      values[at] -= rate * ((unbiased * mean[at]) / (Math.sqrt(square[at]) + 1e-8) + decay * values[at]);
    }
  };
}

export function fit(examples: readonly Example[], inputs: number, schedule: Partial<Schedule> = {}): Network {
  const { epochs, rate, decay, seed, from } = { ...USUAL, ...schedule };
  const hidden = from?.hidden ?? schedule.hidden ?? USUAL.hidden;
  const random = seeded(seed);
  const values = from?.values ?? Array.from({ length: (inputs + 2) * hidden }, () => (random() - 0.5) * 0.4);
  const network = new Network({ inputs, hidden, values });
  const step = descent(network.values, decay);
  const gradient = new Float64Array(values.length);
  const batches = examples.map((example) => ({
    ...example,
    scores: new Float64Array(example.faults.length),
    awake: new Uint8Array(example.faults.length),
  }));
  let done = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const full = epoch % FULL_EPOCH_EVERY === 1 || epoch === 0;
    for (const { graph, features, faults, offsets, scores, awake } of shuffled(batches, random)) {
      const held = new Float64Array(scores.length);
      for (let id = 0; id < scores.length; id++) {
        if (full || awake[id]) scores[id] = network.score(features, id * inputs) + (offsets?.[id] ?? 0);
        held[id] = scores[id] - FAULT_COST * faults[id];
      }
      const [believed, wanted] = [posteriors(graph, scores), posteriors(graph, held)];
      gradient.fill(0);
      for (let id = 0; id < scores.length; id++) {
        awake[id] = +(believed[id] + wanted[id] > DORMANT);
        const error = believed[id] - wanted[id];
        if (Math.abs(error) > 0.002) addGradient(network, features, id * inputs, error, gradient);
      }
      step(gradient, rate * (1 - done++ / (epochs * batches.length)));
    }
  }
  return network;
}

export function saveWeights(path: string | URL, { inputs, hidden, values }: Weights, table?: FeatureTable): void {
  const rounded = Array.from(values, (value) => +value.toFixed(4));
  writeFileSync(
    path,
    `${JSON.stringify({ ...(table ? { features: table.names } : { inputs }), hidden, values: rounded })}\n`,
  );
}
