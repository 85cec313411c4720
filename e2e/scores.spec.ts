// The round trip of someone else's scores, on the command line.
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { subtitleFiles } from './workbench';

const at = (name) => test.info().outputPath(name);
const awase = (line) =>
  spawnSync(process.execPath, [resolve('dist/cli/awase.js'), ...line.split(' ')], { cwd: at(''), encoding: 'utf8' });
const linesOf = (name) => readFileSync(at(name), 'utf8').split('\n').slice(0, -1);

const SCORED = 'corpus subtitles --scores subtitles/marks.csv --min-score 50 --size 0';

/** Marks the first pair low, the last not at all, and one that there is not. */
function markPairs() {
  mkdirSync(at('subtitles'));
  for (const { name, buffer } of subtitleFiles()) writeFileSync(at(`subtitles/${name}`), buffer);
  const records = awase('align subtitles --format jsonl').stdout.trim().split('\n').map(JSON.parse);
  const marks = records.slice(0, -1).map(({ id }, place) => `${id};${place ? 95 : '12,5'}\r\n`);
  writeFileSync(at('subtitles/marks.csv'), `\ufeffid;mark\r\n${marks.join('')}0123456789abcdef;50\r\n`);
  return records;
}

test('marks out of 100 drive a build, which is made again only with them', () => {
  const [first] = markPairs();
  expect(awase(`${SCORED} --out out`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Missing: 1 pair.* Unknown: 1 id/),
  });
  expect(linesOf('out/removed.tsv')[1]).toMatch(new RegExp(`^${first.id}\tscore\t0.125\t`));

  const again = 'corpus subtitles --from out/manifest.json --out again';
  expect(awase(again)).toMatchObject({ status: 1, stderr: expect.stringContaining('used the scores in marks.csv') });
  expect(awase(`${again} --scores subtitles/marks.csv`).stderr).toContain('Every file has the checksum');

  // What was removed does not come back when the folder is read.
  awase('corpus out --keep all --size 0 --out reread');
  expect(linesOf('reread/train.tsv')).toEqual(linesOf('out/train.tsv'));
});

test('a release with no text lists no removed pairs, and gives the scores back without their file', () => {
  markPairs();
  awase(`${SCORED} --format jsonl --out out`);
  awase(`${SCORED} --format jsonl --out release`);
  awase(`${SCORED} --format jsonl --out release --stand-off`);
  expect(readdirSync(at('release'))).toEqual(['README.md', 'manifest.json', 'places.jsonl']);
  expect(awase('corpus subtitles --from release/manifest.json --out text').status).toBe(0);
  expect(linesOf('text/train.jsonl')).toEqual(linesOf('out/train.jsonl'));
});

test('scores of other pairs, and a threshold on no scale, are refused', () => {
  markPairs();
  writeFileSync(at('subtitles/marks.csv'), '0123456789abcdef,50');
  for (const [line, cause] of [
    [SCORED, 'None of the scores’ ids'],
    ['corpus subtitles --min-score 50', 'neither from 0 to 1'],
    ['corpus subtitles --scores absent.tsv', 'absent.tsv'],
  ])
    expect(awase(`${line} --out out`)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
