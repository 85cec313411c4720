// Fits the models of sentence endings and beginnings: `npx tsx scripts/train/wording.ts CAPTIONS.tsv.gz PAIRS.tsv.gz`.
import { sigmoid } from '../../src/base/network';
import { logOdds, type JointNetwork } from '../../src/sentences/network';
import { featureCount, hashFeatures, TEMPLATES, type JointContext } from '../../src/sentences/templates';
import { bilingualJoints, captionExamples } from './sentences/examples';
import { fit, saveNetwork, type Schedule } from './sentences/fit';

type Language = keyof typeof TEMPLATES;

const [captions, pairs] = process.argv.slice(2);
if (!pairs) throw new Error('Give a table of Japanese captions and a table of Chinese-Japanese pairs, both gzipped.');

/** Too large to ship. It labels the bilingual joints, which the shipped models learn from. */
const TEACHER = { buckets: 2 ** 16, width: 16, epochs: 2, rate: 0.15, dropout: 0.25, seed: 1 };
const SCHEDULES: Record<Language, Schedule> = {
  zh: { buckets: 2 ** 15, width: 5, epochs: 2, rate: 0.1, dropout: 0.2, seed: 1 },
  ja: { buckets: 2 ** 15, width: 8, epochs: 2, rate: 0.15, dropout: 0.1, seed: 1 },
};

function modelOf(network: JointNetwork, language: Language): (context: JointContext) => number {
  const hashes = new Uint16Array(featureCount(TEMPLATES[language]));
  return (context) => logOdds(network, hashes, hashFeatures(context, TEMPLATES[language], hashes));
}

const teacher = modelOf(fit(captionExamples(captions), TEMPLATES.ja, TEACHER), 'ja');
const joints = bilingualJoints(pairs);
const taught = joints.map(({ ja }) => teacher(ja));

/** Fits and saves a language's model, given the log odds that the wording has at each joint. */
function learn(language: Language, wording: (at: number) => number): (context: JointContext) => number {
  const examples = joints.map((joint, at) => ({ context: joint[language], label: sigmoid(joint.odds + wording(at)) }));
  const network = fit(examples, TEMPLATES[language], SCHEDULES[language]);
  saveNetwork(new URL(`../../src/sentences/weights/${language}.json`, import.meta.url), network);
  return modelOf(network, language);
}

const chinese = learn('zh', (at) => taught[at] - 0.8);
learn('ja', (at) => 0.8 * taught[at] + 0.4 * chinese(joints[at].zh) - 0.2);
