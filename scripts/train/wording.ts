// Fits the models of sentence endings and beginnings: `npx tsx scripts/train/wording.ts CAPTIONS.tsv.gz PAIRS.tsv.gz`.
import { logOdds } from '../../src/sentences/network';
import { featureCount, hashFeatures, TEMPLATES } from '../../src/sentences/templates';
import { captionExamples, chineseExamples } from './sentences/examples';
import { fit, saveNetwork } from './sentences/fit';

const [captions, pairs] = process.argv.slice(2);
if (!pairs) throw new Error('Give a table of Japanese captions and a table of Chinese-Japanese pairs, both gzipped.');

const weightsOf = (language: string): URL => new URL(`../../src/sentences/weights/${language}.json`, import.meta.url);
const schedule = { epochs: 2, rate: 0.15, dropout: 0.1, seed: 1 };

const japanese = fit(captionExamples(captions), TEMPLATES.ja, { ...schedule, buckets: 2 ** 15, width: 5 });
saveNetwork(weightsOf('ja'), japanese);

const hashes = new Uint16Array(featureCount(TEMPLATES.ja));
const examples = chineseExamples(pairs, (context) =>
  logOdds(japanese, hashes, hashFeatures(context, TEMPLATES.ja, hashes)),
);
saveNetwork(weightsOf('zh'), fit(examples, TEMPLATES.zh, { ...schedule, buckets: 2 ** 16, width: 1 }));
