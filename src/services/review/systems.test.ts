import { expect, test } from 'vitest';
import { temporaryLibrary } from '../../storage/temporary';
import { readRound } from './reading';
import { drawFromSystems } from './systems';

const TEST = '大 家 早 上 好\tみ ん な お は よ う\n我 们 明 天 见\tま た 明 日 ね\n';
const PRINTED = [
  '2027-01-02 10:00:00 | INFO | fairseq.tasks.translation | [zh] dictionary: 40 types',
  'S-1\t我 们 <unk> 天 见',
  'T-1\tま た <<unk>> 日 ね',
  'H-1\t-0.5\tま@@ た 明 日 ね',
  'D-1\t-0.5\tま@@ た 明 日 ね',
  'P-1\t-0.1 -0.2',
  'H-1\t-0.9\tま た',
  'D-1\t-0.9\tま た',
  'S-0\t大 家 早 上 好',
  'H-0\t-0.4\tみ ん な お は よ う',
  'D-0\t-0.4\tみ ん な お は よ う',
  'Generate test with beam=5: BLEU4 = 100.00',
];

async function score(lines) {
  const library = temporaryLibrary();
  const setup = { name: 'Round', workflow: 'adequacy', size: 9, seed: 1 };
  const output = new File([lines.join('\n')], 'generate-test.txt');
  const id = await drawFromSystems(library, setup, [new File([TEST], 'test.tsv')], [output]);
  return (await readRound(library, id)).plan.systems[0].bleu;
}

test('fairseq’s output is read as it is printed, or as grep leaves it', async () => {
  expect(await score(PRINTED)).toBe(100);
  expect(await score(PRINTED.filter((line) => line.startsWith('H-')))).toBe(100);
});

test('fairseq’s output is refused if it lacks a sentence or translates another set', async () => {
  await expect(score(PRINTED.slice(0, 8))).rejects.toThrow('has 1 line, but the test set has 2');
  await expect(score(PRINTED.map((line) => line.replace(/^(S-\d\t).*/, '$1别 的')))).rejects.toThrow('other sentences');
});
