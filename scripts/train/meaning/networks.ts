// Fits the networks that turn a pair's features into probabilities.
import type { FeatureTable } from '../../../src/base/feature-table';
import { Network, sigmoid, type WeightsFile } from '../../../src/base/network';
import { shuffled, type Random } from '../../../src/base/random';
import { Comparison } from '../../../src/meaning/comparison';
import { ALL_FEATURES, describeLetters, describeWholes, WHOLE_FEATURES } from '../../../src/meaning/features';
import type { NetworksFile } from '../../../src/meaning/model';
import type { VectorTable } from '../../../src/meaning/table';
import { addGradient, descent } from '../fit';
import type { Example, Label } from './examples';

/** The mix of pairs for which the probabilities are calibrated. Lookalikes get even odds. */
const PRIORS: Record<Label, number> = { complete: 0.9, partial: 0.05, unrelated: 0.05, lookalike: 0.9 };
const [EPOCHS, BATCH, LEARNING_RATE, DECAY] = [8, 64, 0.006, 0.01];
/** The last hidden unit is always 1, so that its output weight is the bias of the whole network. */
const biasUnitOf = ({ hidden }: Network): number => hidden - 1;

interface Task {
  readonly table: FeatureTable;
  readonly hidden: number;
  readonly yes: readonly Label[];
  readonly no: Label;
}

const TASKS: Record<keyof NetworksFile, Task> = {
  glance: { table: WHOLE_FEATURES, hidden: 16, yes: ['complete', 'partial'], no: 'unrelated' },
  related: { table: ALL_FEATURES, hidden: 24, yes: ['complete', 'partial'], no: 'unrelated' },
  complete: { table: ALL_FEATURES, hidden: 24, yes: ['complete'], no: 'partial' },
  distinct: { table: ALL_FEATURES, hidden: 24, yes: ['complete'], no: 'lookalike' },
};

function addBias(network: Network, bias: number): void {
  const { inputs, hidden, values } = network;
  const unit = biasUnitOf(network);
  values[inputs * hidden + unit] = 1;
  values[(inputs + 1) * hidden + unit] += bias;
}

/** Logistic regression through the network, on as many of yes as of no, and then shifted to the priors. */
function fitTask(task: Task, labels: readonly Label[], features: Float32Array, random: Random): WeightsFile {
  const { table, hidden, yes, no } = task;
  const inputs = table.size;
  const values = Array.from({ length: (inputs + 2) * hidden }, () => (random() - 0.5) * 0.4);
  const network = new Network({ inputs, hidden, values });
  const step = descent(network.values, DECAY);
  const gradient = new Float64Array(values.length);

  const priorOfYes = yes.reduce((sum, label) => sum + PRIORS[label], 0);
  const weightOf = (label: Label) =>
    (label === no ? 1 : PRIORS[label] / priorOfYes) / labels.filter((other) => other === label).length;
  const weights = new Map([...yes, no].map((label) => [label, weightOf(label) * labels.length]));
  const examples = [...labels.keys()].filter((example) => weights.has(labels[example]));
  let seen = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffled(examples, random)) {
      const [label, offset] = [labels[example], example * ALL_FEATURES.size];
      const error = sigmoid(network.score(features, offset)) - (label === no ? 0 : 1);
      addGradient(network, features, offset, error * weights.get(label)!, gradient);
      if (++seen % BATCH) continue;
      step(gradient, LEARNING_RATE * (1 - seen / (EPOCHS * examples.length)));
      gradient.fill(0);
      for (let input = 0; input < inputs; input++) network.values[input * hidden + biasUnitOf(network)] = 0;
      addBias(network, 0);
    }
  }
  addBias(network, Math.log(priorOfYes / PRIORS[no]));
  return { features: table.names, hidden, values: Array.from(network.values, (value) => +value.toFixed(4)) };
}

/** The examples must be new to the vectors, or the networks learn to trust them too far. */
export function fitNetworks(table: VectorTable, examples: readonly Example[], random: Random): NetworksFile {
  const { size } = ALL_FEATURES;
  const comparison = new Comparison(table);
  const features = new Float32Array(examples.length * size);
  examples.forEach(({ texts }, example) => {
    const row = features.subarray(example * size, (example + 1) * size);
    describeWholes(comparison.compareWholes(...texts), row);
    describeLetters(comparison.compareLetters(), row);
  });
  const labels = examples.map(({ label }) => label);
  const fit = (task: Task) => fitTask(task, labels, features, random);
  return {
    glance: fit(TASKS.glance),
    related: fit(TASKS.related),
    complete: fit(TASKS.complete),
    distinct: fit(TASKS.distinct),
  };
}
