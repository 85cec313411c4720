import { describe, expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { MIN_SCORE } from '../../score';
import { batchOf } from '../batch';
import { exportEpisodes } from '../export';
import { CHECKS } from '../settings';
import { idOf } from '../trace';
import { built, distinctLines, unaccounted } from './testing';

const LINES = [
  '我忘了带雨伞。 = 傘を忘れてしまった。',
  '我们去图书馆吧。 = 図書館へ行こう。',
  '今天的天气真好。 = 今日は天気がいいね。',
  '<i>明天见。</i> = また明日。',
  '我忘了带雨伞。 = 傘を忘れてしまった。',
];
const batch = batchOf(episodeOf(LINES), { unit: 'row' });
const ids = batch.pairs.map((pair) => idOf(batch, pair));

const given = (scores, of = ids) => ({
  name: 'labse.tsv',
  sha256: 'sum',
  scale: [0, 1],
  byId: new Map(scores.map((score, at) => [of[at], score])),
});
const build = (scores, settings, own = batch) =>
  built([own], { checks: CHECKS, size: 0, ...settings }, undefined, scores && given(scores));
const linesIn = (file) => `${file}`.split('\n').slice(0, -1);
const removedIn = ({ files }) => linesIn(files['removed.tsv']).map((line) => line.split('\t'));
const stepsIn = (made) =>
  removedIn(made)
    .slice(1)
    .map(([, step, , , , row]) => `${row} ${step}`);

describe('the threshold', () => {
  const scores = [0.99, 0.01, MIN_SCORE, 0.01, 0.99];
  const without = (name) => CHECKS.filter((check) => check !== name);

  test.each([
    ['by default', {}, ['2 score', '4 markup']],
    ['when given', { minScore: 0.99 }, ['2 score', '3 score', '4 markup']],
    ['at 0', { minScore: 0 }, ['4 markup']],
    ['with meaning kept', { checks: without('meaning') }, ['4 markup']],
    ['with markup kept', { checks: without('markup') }, ['2 score']],
    ['when given, with all kept', { checks: [], minScore: 0.02 }, ['2 score', '4 score']],
  ])('%s', async (_, settings, steps) => {
    expect(stepsIn(await build(scores, settings))).toEqual([...steps, '5 duplicates']);
  });

  test('removes no checked pair', async () => {
    const checked = { ...batch, pairs: batch.pairs.map((pair) => ({ ...pair, checked: true })) };
    expect((await build([0, 0, 0, 0, 0], { minScore: 1 }, checked)).train).toHaveLength(4);
  });

  test('is in the manifest and the card, with the estimate and the counts of ids', async () => {
    const { manifest, files } = await built([batch], { minScore: 0.25 }, undefined, given([1, 1], [ids[1], 'other']));
    expect(manifest.scores).toMatchObject({ threshold: 0.25, given: { used: 1, unknown: 1, missing: 4 } });
    expect(`${files['README.md']}`).toContain('The threshold was 0.25');
    expect(`${files['README.md']}`).toContain(`estimates that ${(100 * manifest.scores.good).toFixed(1)}%`);
  });
});

test('no share of good pairs is claimed for languages whose wrong pairs go unseen', async () => {
  const wrong = { ...batch, languages: ['en', 'de'], episode: undefined };
  const pairs = [{ row: 0, texts: ['I forgot my umbrella.', 'Das Wetter ist heute gut.'] }];
  const { manifest, files, train } = await built([{ ...wrong, pairs }], { size: 0 });
  expect(train).toHaveLength(1);
  expect(manifest.scores).not.toHaveProperty('good');
  expect(`${files['README.md']}`).toContain('gives no estimate');
});

test('a pair with a low score does not come back as a duplicate that has none', async () => {
  expect(stepsIn(await build([0.01, 1, 1, 1]))).toEqual(['1 score', '4 markup', '5 score']);
});

test('every record has a score that reads as a fraction, and a reason', async () => {
  const { files } = await build([1, 0, 0.5], { format: 'jsonl', documents: true, minScore: 0 });
  for (const name of ['train.jsonl', 'train.documents.jsonl'])
    expect(
      linesIn(files[name])
        .slice(0, 3)
        .map((line) => /"score":(.*),"reason":""/.exec(line)[1]),
    ).toEqual(['1.0', '0.0', '0.5']);
});

test('an export and a build give a pair the same score, and the estimate is their mean', async () => {
  let exported = '';
  await exportEpisodes(
    [batch.episode],
    { format: 'jsonl', unit: 'row', languages: batch.languages },
    (text) => (exported += text),
  );
  const { files, manifest } = await build(undefined, { format: 'jsonl', minScore: 0 });
  const scoresIn = (file) =>
    linesIn(file)
      .map(JSON.parse)
      .map(({ id, score, reason }) => ({ id, score, reason }));
  const kept = scoresIn(files['train.jsonl']);
  expect(kept).toEqual(scoresIn(exported).slice(0, 3));
  expect(manifest.scores.good).toBeCloseTo(kept.reduce((sum, { score }) => sum + score, 0) / 3, 2);
});

test('a frozen pair that scores low stays in its set, with that score, and is not listed as removed', async () => {
  const settings = { checks: CHECKS, format: 'jsonl', size: 1, minLength: 1 };
  const { sets } = (await built([batch], settings, undefined, given([1, 1, 1, 1, 1]))).result;
  const made = await built([batch], settings, sets, given([0.1, 0.1, 0.1, 0.1, 0.1]));
  expect(JSON.parse(made.files['test.jsonl']).score).toBe(0.1);
  expect(`${made.files['removed.tsv']}`).not.toContain(sets.test[0].id);
  expect(made.manifest.counts.frozenOnly).toBe(0);
});

test('a frozen pair that the corpus has lost still has a score', async () => {
  const settings = { format: 'jsonl', minScore: 0, size: 1, minLength: 1 };
  const { sets } = (await built([batch], settings)).result;
  const { files } = await built([batchOf(episodeOf(['早。 = おはよう。']), {})], settings, sets);
  expect(JSON.parse(files['test.jsonl'])).toMatchObject({ score: expect.any(Number), reason: expect.any(String) });
});

test('removed.tsv has each pair that the manifest counts as removed, and no other', async () => {
  const batches = [0, 1, 2, 3].map((at) =>
    batchOf(episodeOf([...distinctLines(20, 20 * at), ...LINES], { id: `${at}`, name: `${at}` }), { unit: 'row' }),
  );
  const made = await built(batches, { checks: ['markup'], rules: [{ pattern: '图书馆' }], size: 3, format: 'jsonl' });
  const [head, ...removed] = removedIn(made);
  expect(head).toEqual(['id', 'step', 'score', 'reason', 'episode', 'row', 'zh', 'ja']);
  expect(unaccounted(made.manifest)).toBe(0);
  for (const [step, count] of Object.entries(made.manifest.counts.removed))
    expect([step, removed.filter((cells) => cells[1] === step).length]).toEqual([step, count]);
  const written = ['train', 'dev', 'test'].flatMap((set) => linesIn(made.files[`${set}.jsonl`]).map(JSON.parse));
  expect([...removed.map(([id]) => id), ...written.map(({ id }) => id)].sort()).toEqual(
    batches.flatMap((one) => one.pairs.map((pair) => idOf(one, pair))).sort(),
  );
});

test('an earlier version’s build has no scores, and checks meaning as it did', async () => {
  const wrong = batchOf(episodeOf([LINES[0], '我们去图书馆吧。 = 今日は天気がいいね。']), { unit: 'row' });
  const { files, manifest } = await build(undefined, { ids: false, format: 'jsonl' }, wrong);
  expect(Object.keys(JSON.parse(files['train.jsonl']))).toEqual(['translation', 'episode', 'row']);
  expect([manifest.counts.removed.meaning, manifest.scores, files['removed.tsv']]).toEqual([1, undefined, undefined]);
});
