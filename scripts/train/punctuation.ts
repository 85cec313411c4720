// Fits the choice of a sign: `npx tsx scripts/train/punctuation.ts GRADED.tsv ALIGNED.jsonl`. It weighs the networks of
// punctuation-wording.ts and wording.ts, so run it again after either.
import { writeFileSync } from 'node:fs';
import { groupBy } from '../../src/base/collections';
import type { Classifier } from '../../src/punctuation/classifier';
import { SIGNS } from '../../src/punctuation/clauses';
import { createPunctuator } from '../../src/punctuation/punctuator';
import { model } from '../../src/punctuation/weights';
import type { StoredNetwork } from '../../src/sentences/network';
import { fitClassifiers, gapExamples } from './punctuation/fit';
import { LANGUAGES, outcomesOf, readGraded, summarise } from './punctuation/graded';

const [gradedPath, alignedPath] = process.argv.slice(2);
if (!alignedPath) throw new Error('Give a table of punctuated pairs, and the JSONL that they were drawn from.');

const FOLDS = 6;
const STEP = 1 / 40;

const { wording } = model;
const pairs = readGraded(gradedPath, alignedPath);
const examples = gapExamples(pairs, wording);

const allSeries = [...new Set(pairs.map(({ series }) => series))];
const foldOf = ({ series }: { series: string }): number => allSeries.indexOf(series) % FOLDS;
const outcomes = [...groupBy(pairs, foldOf)].flatMap(([fold, own]) => {
  const classifiers = fitClassifiers(examples.filter((example) => foldOf(example) !== fold));
  const punctuate = createPunctuator({ wording, classifiers }, LANGUAGES);
  return own.filter(({ isGood }) => isGood).flatMap((pair) => outcomesOf(pair, punctuate));
});
console.log(`${outcomes.length} gaps, each with its series left out:`, summarise(outcomes));

function pack({ values }: Classifier): StoredNetwork {
  const bytes = Int8Array.from(values, (value) => Math.max(-127, Math.min(127, Math.round(value / STEP))));
  return { width: SIGNS.length, scale: STEP, values: Buffer.from(bytes.buffer).toString('base64') };
}

const stored = Object.entries(fitClassifiers(examples)).map(([name, classifier]) => [name, pack(classifier)]);
writeFileSync(
  new URL('../../src/punctuation/weights/classifiers.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(stored))}\n`,
);
