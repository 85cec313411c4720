// Fits the score's models of text: `npx tsx scripts/train/score-text.ts CAPTIONS.tsv.gz PAIRS.tsv.gz`. See docs/score.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { QUESTIONS } from '../../src/score/wording';
import { countCharacters, type Line } from './scoring/characters';
import { fitWording, nameExamples, sentenceExamples } from './scoring/wording';

/** The series is the first column, and the texts follow the episode and the two times. */
const readTable = (path: string): string[][] =>
  gunzipSync(readFileSync(path))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));

const paths = process.argv.slice(2);
if (paths.length !== 2)
  throw new Error('Give a table of Japanese captions and a table of Chinese-Japanese pairs, both gzipped.');
const [captions, pairs] = paths.map(readTable);

function* lines(): Generator<Line> {
  for (const [series, , , , text] of captions) yield { series: Number(series), language: 'ja', text };
  for (const [series, , , , zh, ja] of pairs) {
    yield { series: Number(series), language: 'zh', text: zh };
    yield { series: Number(series), language: 'ja', text: ja };
  }
}
writeFileSync('src/score/weights/characters.bin', countCharacters(lines()));

const examples = {
  name: nameExamples(pairs.map(([series, , , , zh, ja]) => [series, zh, ja])),
  ...sentenceExamples(captions.map(([, , , , text]) => text)),
};
const weights = QUESTIONS.map((question) => Buffer.from(fitWording(question, examples[question]).buffer));
writeFileSync('src/score/weights/wording.bin', Buffer.concat(weights));
