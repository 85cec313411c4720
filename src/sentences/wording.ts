// What the words around a joint say, in the languages that have a model. scripts/train/wording.ts fits them.
import { loadJointNetwork, logOdds, type StoredNetwork } from './network';
import { featureCount, hashFeatures, TEMPLATES, type JointContext, type Template } from './templates';
import ja from './weights/ja.json' with { type: 'json' };
import zh from './weights/zh.json' with { type: 'json' };

/** The log odds that the sentence goes on. */
type WordingModel = (context: JointContext) => number;

function loadModel(stored: StoredNetwork, templates: readonly Template[]): WordingModel {
  const hashes = new Uint16Array(featureCount(templates));
  const network = loadJointNetwork(stored);
  return (context) => logOdds(network, hashes, hashFeatures(context, templates, hashes));
}

let models: Readonly<Record<keyof typeof TEMPLATES, WordingModel>> | undefined;

export function wordingOdds(language: keyof typeof TEMPLATES, context: JointContext): number {
  models ??= { ja: loadModel(ja, TEMPLATES.ja), zh: loadModel(zh, TEMPLATES.zh) };
  return models[language](context);
}
